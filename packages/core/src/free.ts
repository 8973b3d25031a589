import { MessageChannel } from "node:worker_threads";

/**
 * Gives memory back at once, and leaves every view of it empty. V8 would wait until this thread had allocated tens of
 * megabytes more, which an idle worker never does.
 */
export function free(buffers: ArrayBuffer[]): void {
  if (buffers.length === 0) return;
  // What is transferred to a closed port is dropped. Node 20 has no `ArrayBuffer.prototype.transfer`.
  const { port1 } = new MessageChannel();
  port1.close();
  port1.postMessage(null, buffers);
}
