// The entry point of a helper thread: see disk/helpers.ts. No content leaves it.
import { parentPort } from "node:worker_threads";
import { SCRATCH_BYTES } from "../limits.js";
import { type HashBatch, hasherFor } from "./disk/hash-together.js";
import { workThrough } from "./disk/helpers.js";
import { type SearchBatch, slotFinder } from "./walk/rule-out.js";

const scratch = Buffer.allocUnsafe(SCRATCH_BYTES);

parentPort?.on("message", (batch: SearchBatch | HashBatch) =>
  workThrough(
    batch,
    "needle" in batch ? slotFinder(batch.root, batch.needle, scratch) : hasherFor(batch, scratch),
  ),
);
