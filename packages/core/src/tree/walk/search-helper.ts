// The entry point of a thread that helps a search: see candidates.ts. No content leaves it.
import { parentPort } from "node:worker_threads";
import { SCRATCH_BYTES } from "../../limits.js";
import { type Batch, Slot, slotFinder } from "./rule-out.js";

const scratch = Buffer.allocUnsafe(SCRATCH_BYTES);

parentPort?.on("message", ({ root, needle, files, slots }: Batch) => {
  const slotOf = slotFinder(root, needle, scratch);
  const paths = files.split("\0");
  // The search takes a batch from its start, so the two meet without doing a file twice.
  for (let at = paths.length - 1; at >= 0 && Atomics.load(slots, at) !== Slot.taken; at--) {
    Atomics.compareExchange(slots, at, Slot.open, slotOf(paths[at] as string));
  }
});
