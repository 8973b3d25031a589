import { fill, withFile } from "../../read-file.js";
import { hasUtf16Bom, looksBinary } from "../../text/encoding.js";
import { type Batch, Slot } from "../disk/helpers.js";
import { prefilterFor, type TextNeedle } from "./prefilter.js";

export interface SearchBatch extends Batch {
  needle: TextNeedle;
}

/** Gives the slot for a file on disk. It settles only plain text that fits in `scratch` and lacks the needle. */
export function slotFinder(root: string, needle: TextNeedle, scratch: Buffer): (file: string) => number {
  const prefilter = prefilterFor(needle);
  const slotOfOpen = (descriptor: number) => {
    const size = fill(descriptor, scratch);
    const bytes = scratch.subarray(0, size);
    const lacksIt = size < scratch.length && prefilter?.mayHold(bytes) === false;
    return lacksIt && !hasUtf16Bom(bytes) && !looksBinary(bytes) ? size + 1 : Slot.unsettled;
  };
  return (file) => {
    try {
      return withFile(`${root}/${file}`, slotOfOpen);
    } catch {
      // The search meets the same error, and reports it.
      return Slot.unsettled;
    }
  };
}
