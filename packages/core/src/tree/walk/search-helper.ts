// The entry point of a thread that helps a search: see sieve.ts. No content leaves it.
import { parentPort } from "node:worker_threads";
import { SCRATCH_BYTES } from "../../limits.js";
import { type Batch, Slot, sifter } from "./sift.js";

const scratch = Buffer.allocUnsafe(SCRATCH_BYTES);

parentPort?.on("message", ({ root, needle, files, slots }: Batch) => {
  const sift = sifter(root, needle, scratch);
  const paths = files.split("\0");
  // The search takes a batch from its start, so the two meet without doing a file twice.
  for (let at = paths.length - 1; at >= 0 && Atomics.load(slots, at) !== Slot.taken; at--) {
    Atomics.compareExchange(slots, at, Slot.open, sift(paths[at] as string));
  }
});
