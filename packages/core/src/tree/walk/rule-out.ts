import { fill, withFile } from "../../read-file.js";
import { hasUtf16Bom, looksBinary } from "../../text/encoding.js";
import { prefilterFor, type TextNeedle } from "./prefilter.js";

/** A file's slot holds one of these or, once it has been ruled out, one more than its size. */
export const Slot = { open: 0, taken: -1, mayMatch: -2 } as const;

/** Files to rule out, as any thread can be given them. */
export interface Batch {
  root: string;
  needle: TextNeedle;
  /** Workspace paths, joined by NULs: one string is far cheaper to send, and to keep, than many. */
  files: string;
  slots: Int32Array;
}

/** Gives the slot for a file on disk. It rules out only plain text that fits in `scratch` and lacks the needle. */
export function slotFinder(root: string, needle: TextNeedle, scratch: Buffer): (file: string) => number {
  const prefilter = prefilterFor(needle);
  const slotOfOpen = (descriptor: number) => {
    const size = fill(descriptor, scratch);
    const bytes = scratch.subarray(0, size);
    const lacksIt = size < scratch.length && prefilter?.mayHold(bytes) === false;
    return lacksIt && !hasUtf16Bom(bytes) && !looksBinary(bytes) ? size + 1 : Slot.mayMatch;
  };
  return (file) => {
    try {
      return withFile(`${root}/${file}`, slotOfOpen);
    } catch {
      // The search meets the same error, and reports it.
      return Slot.mayMatch;
    }
  };
}
