// Uses the other cores for work on many files. A helper thread takes a batch from its end, and the worker from its
// start. The worker never waits, so its answer is the same whether helpers are fast, slow or absent.
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { HELPER_IDLE_MS, MAX_HELPERS } from "../../limits.js";

/** A file's slot holds one of these or, once a helper has settled it, one more than its size. */
export const Slot = { open: 0, taken: -1, unsettled: -2 } as const;

/** Files as any thread can be given them. */
export interface Batch {
  root: string;
  /** Workspace paths, joined by NULs: one string is far cheaper to send, and to keep, than many. */
  files: string;
  slots: Int32Array;
}

export function sharedIntegers(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}

/** Those of this worker. They end with it, or when it has had nothing for them for a while. */
let helpers: Worker[] | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let handedOut = 0;

function start(): Worker[] {
  const count = Math.min(availableParallelism() - 1, MAX_HELPERS);
  const started: Worker[] = [];
  try {
    const file = createRequire(import.meta.url).resolve("#file-helper");
    while (started.length < count) started.push(new Worker(file, { execArgv: [] }).on("error", () => {}));
  } catch {
    // With no threads to be had, the work is only slower.
  }
  for (const helper of started) helper.unref();
  return started;
}

function stop(): void {
  for (const helper of helpers ?? []) void helper.terminate();
  helpers = undefined;
}

export function handOut(batch: Batch): void {
  helpers ??= start();
  helpers[handedOut++ % helpers.length]?.postMessage(batch);
  idleTimer = idleTimer?.refresh() ?? setTimeout(stop, HELPER_IDLE_MS).unref();
}

/** What a helper has left in a file's slot. It does no more of that batch from here down. */
export function take({ slots }: Batch, at: number): number {
  return Atomics.exchange(slots, at, Slot.taken);
}

/** Calls the helpers off what is left. */
export function callOff(batches: readonly Batch[]): void {
  for (const { slots } of batches) slots.fill(Slot.taken);
}

/** A helper's side. */
export function workThrough({ files, slots }: Batch, slotOf: (file: string, at: number) => number): void {
  const paths = files.split("\0");
  for (let at = paths.length - 1; at >= 0 && Atomics.load(slots, at) !== Slot.taken; at--) {
    Atomics.compareExchange(slots, at, Slot.open, slotOf(paths[at] as string, at));
  }
}
