// In a large search, helpers rule out files that lack the text, and the search looks at the rest itself.
import { HELPER_BATCH_FILES, UNAIDED_FILES } from "../../limits.js";
import type { DiskContext } from "../disk/disk-node.js";
import { callOff, handOut, Slot, sharedIntegers, take } from "../disk/helpers.js";
import type { TextNeedle } from "./prefilter.js";
import { type SearchBatch, slotFinder } from "./rule-out.js";

/** The files of one search, in order. */
export class Candidates {
  /** The first files, so that a small search starts no thread. */
  readonly #first: string[] = [];
  readonly #batches: SearchBatch[] = [];
  /** Those that do not fill a batch yet. */
  readonly #last: string[] = [];

  constructor(
    private readonly disk: DiskContext,
    private readonly needle: TextNeedle,
    /** Whether the run has its own content for a file, so that the disk's says nothing. */
    private readonly isHeld: (file: string) => boolean,
  ) {}

  add(file: string): void {
    if (this.#first.length < UNAIDED_FILES) this.#first.push(file);
    else if (this.#last.push(file) === HELPER_BATCH_FILES) this.#handOut(this.#last.splice(0));
  }

  /** Calls `search` for each file that cannot be ruled out, with its place among all. The others count as scanned. */
  drain(search: (file: string, index: number) => void): void {
    const { root, scratch, meter } = this.disk;
    const slotOf = slotFinder(root, this.needle, scratch);
    let index = 0;
    for (const file of this.#first) search(file, index++);
    for (const batch of this.#batches) {
      let paths: string[] | undefined;
      const fileAt = (at: number) => {
        paths ??= batch.files.split("\0");
        return paths[at] as string;
      };
      for (let at = 0; at < batch.slots.length; at++, index++) {
        const found = take(batch, at);
        const slot = found === Slot.open ? slotOf(fileAt(at)) : found;
        if (slot === Slot.unsettled) search(fileAt(at), index);
        else meter.scan(slot - 1);
      }
    }
    for (const file of this.#last) search(file, index++);
  }

  close(): void {
    callOff(this.#batches);
  }

  #handOut(files: string[]): void {
    const slots = sharedIntegers(files.length);
    for (const [at, file] of files.entries()) if (this.isHeld(file)) slots[at] = Slot.unsettled;
    const batch = { root: this.disk.root, needle: this.needle, files: files.join("\0"), slots };
    handOut(batch);
    this.#batches.push(batch);
  }
}
