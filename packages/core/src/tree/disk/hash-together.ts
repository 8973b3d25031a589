// Hashes the files that a run removes or moves, with the helpers. Most of that time is the kernel's, for each file.
import { fstatSync } from "node:fs";
import { digestOf } from "../../digest.js";
import { HELPER_BATCH_FILES, MIN_SHARED_FILES, UNAIDED_FILES } from "../../limits.js";
import { fill, withFile } from "../../read-file.js";
import type { DiskNode } from "./disk-node.js";
import { type Batch, callOff, handOut, Slot, sharedIntegers, take } from "./helpers.js";

/** What a helper found of each file: its mode, and then its digest. */
const [MODE_BYTES, FOUND_BYTES] = [4, 36];

export interface HashBatch extends Batch {
  found: SharedArrayBuffer;
}

/** Files that this worker could have shared. Helpers are started only once they would have paid for that. */
let sharable = 0;

/** Gives each of many files its digest. It leaves a few as they are, to be hashed when they are asked. */
export function hashTogether(root: string, nodes: readonly DiskNode[]): void {
  if (nodes.length < MIN_SHARED_FILES) return;
  sharable += nodes.length;
  if (sharable <= UNAIDED_FILES) return;
  const batches: HashBatch[] = [];
  for (let from = 0; from < nodes.length; from += HELPER_BATCH_FILES) {
    const paths = nodes.slice(from, from + HELPER_BATCH_FILES).map(({ path }) => path);
    const found = new SharedArrayBuffer(paths.length * FOUND_BYTES);
    const batch = { root, files: paths.join("\0"), slots: sharedIntegers(paths.length), found };
    handOut(batch);
    batches.push(batch);
  }
  try {
    for (const [index, batch] of batches.entries()) {
      finish(batch, nodes.slice(index * HELPER_BATCH_FILES, (index + 1) * HELPER_BATCH_FILES));
    }
  } finally {
    callOff(batches);
  }
}

function finish(batch: HashBatch, nodes: readonly DiskNode[]): void {
  const found = Buffer.from(batch.found);
  for (const [at, node] of nodes.entries()) {
    const slot = take(batch, at);
    const start = at * FOUND_BYTES;
    if (slot <= Slot.open) {
      node.disk.meter.checkTime();
      void node.digest;
    } else {
      const digest = found.toString("hex", start + MODE_BYTES, start + FOUND_BYTES);
      node.pinHashed({ digest, size: slot - 1 }, found.readUInt32LE(start));
    }
  }
}

/** A helper's side. It settles only a regular file that fits in `scratch`, since larger ones have a clock of their own. */
export function hasherFor(batch: HashBatch, scratch: Buffer): (file: string, at: number) => number {
  const found = Buffer.from(batch.found);
  const slotOfOpen = (descriptor: number, at: number) => {
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || stats.size >= scratch.length) return Slot.unsettled;
    const size = fill(descriptor, scratch, 0, stats.size);
    if (size !== stats.size) return Slot.unsettled;
    found.writeUInt32LE(stats.mode, at * FOUND_BYTES);
    found.write(digestOf(scratch.subarray(0, size)), at * FOUND_BYTES + MODE_BYTES, "hex");
    return size + 1;
  };
  return (file, at) => {
    try {
      return withFile(`${batch.root}/${file}`, (descriptor) => slotOfOpen(descriptor, at));
    } catch {
      // The worker meets the same error, and reports it.
      return Slot.unsettled;
    }
  };
}
