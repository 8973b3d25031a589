// Uses the other cores for a large search. Helper threads rule out files that lack the text, and the search looks
// at the rest itself. It never waits for them, so its answer is the same whether they are fast, slow or absent.
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import {
  MAX_SEARCH_HELPERS,
  SEARCH_BATCH_FILES,
  SEARCH_HELPER_IDLE_MS,
  UNAIDED_SEARCH_FILES,
} from "../../limits.js";
import type { DiskContext } from "../disk/disk-node.js";
import type { TextNeedle } from "./prefilter.js";
import { type Batch, Slot, slotFinder } from "./rule-out.js";

/** Those of this worker. They end with it, or when it has made no large search for a while. */
let helpers: Worker[] | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function startHelpers(): Worker[] {
  const count = Math.min(availableParallelism() - 1, MAX_SEARCH_HELPERS);
  const started: Worker[] = [];
  try {
    const file = createRequire(import.meta.url).resolve("#search-helper");
    while (started.length < count) started.push(new Worker(file, { execArgv: [] }).on("error", () => {}));
  } catch {
    // With no threads to be had, the search is only slower.
  }
  for (const helper of started) helper.unref();
  return started;
}

function stopHelpers(): void {
  for (const helper of helpers ?? []) void helper.terminate();
  helpers = undefined;
}

/** The files of one search, in order. */
export class Candidates {
  /** The first files, so that a small search starts no thread. */
  readonly #first: string[] = [];
  readonly #batches: Batch[] = [];
  /** Those that do not fill a batch yet. */
  readonly #last: string[] = [];

  constructor(
    private readonly disk: DiskContext,
    private readonly needle: TextNeedle,
    /** Whether the run has its own content for a file, so that the disk's says nothing. */
    private readonly isHeld: (file: string) => boolean,
  ) {}

  add(file: string): void {
    if (this.#first.length < UNAIDED_SEARCH_FILES) this.#first.push(file);
    else if (this.#last.push(file) === SEARCH_BATCH_FILES) this.#handOut(this.#last.splice(0));
  }

  /** Calls `search` for each file that cannot be ruled out, with its place among all. The others count as scanned. */
  drain(search: (file: string, index: number) => void): void {
    const { root, scratch, meter } = this.disk;
    const slotOf = slotFinder(root, this.needle, scratch);
    let index = 0;
    for (const file of this.#first) search(file, index++);
    for (const { files, slots } of this.#batches) {
      let paths: string[] | undefined;
      const fileAt = (at: number) => {
        paths ??= files.split("\0");
        return paths[at] as string;
      };
      for (let at = 0; at < slots.length; at++, index++) {
        const found = Atomics.exchange(slots, at, Slot.taken);
        const slot = found === Slot.open ? slotOf(fileAt(at)) : found;
        if (slot === Slot.mayMatch) search(fileAt(at), index);
        else meter.scan(slot - 1);
      }
    }
    for (const file of this.#last) search(file, index++);
  }

  /** Calls the helpers off what is left. */
  close(): void {
    if (this.#batches.length === 0) return;
    for (const { slots } of this.#batches) slots.fill(Slot.taken);
    clearTimeout(idleTimer);
    idleTimer = setTimeout(stopHelpers, SEARCH_HELPER_IDLE_MS).unref();
  }

  #handOut(files: string[]): void {
    const slots = new Int32Array(new SharedArrayBuffer(files.length * Int32Array.BYTES_PER_ELEMENT));
    for (const [at, file] of files.entries()) if (this.isHeld(file)) slots[at] = Slot.mayMatch;
    const batch: Batch = { root: this.disk.root, needle: this.needle, files: files.join("\0"), slots };
    helpers ??= startHelpers();
    helpers[this.#batches.length % helpers.length]?.postMessage(batch);
    this.#batches.push(batch);
  }
}
