import threads from "node:worker_threads";
import { compileBundle } from "./bundles.js";

// The build saves every code cache or none, so a bundled command's worker has one.
const run = compileBundle("worker");
function start(workerData: unknown): void {
  Object.assign(threads, { workerData });
  run();
}

// It has usually arrived while the thread was booting.
const port = threads.parentPort as threads.MessagePort;
const waiting = threads.receiveMessageOnPort(port);
if (waiting) start(waiting.message);
else port.once("message", start);
