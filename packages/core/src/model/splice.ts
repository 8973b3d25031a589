// One version of a file, as the bytes that it does not share with another. A `Splice` is stored as it is here.
import { MAX_SPLICE_RUNS, MIN_SPLICED_BYTES, SPLICE_STEP_BYTES } from "../limits.js";
import { asBuffer } from "../text/encoding.js";
import { type Pieces, sizeOf, slicePieces } from "./pieces.js";

export interface Version {
  digest: string;
  bytes: Uint8Array;
}

/** After `at` of the own bytes come `size` bytes of the other version, those from `from` on. */
type Run = [at: number, from: number, size: number];

/** Round a version's own bytes go the first `head` and last `tail` bytes of the content `of`, and between them its `runs`. */
export interface Splice {
  of: string;
  head: number;
  tail: number;
  runs?: Run[];
}

/** Undefined if the two share too little. It finds most of what scattered edits leave alone, and never a move. */
export function spliceOf(like: Version, bytes: Uint8Array): { splice: Splice; own: Pieces } | undefined {
  const [a, b] = [asBuffer(like.bytes), asBuffer(bytes)];
  const most = Math.min(a.length, b.length);
  if (most < MIN_SPLICED_BYTES) return undefined;
  const head = sharedLength(a, 0, b, 0, most);
  const tail = longestRun(most - head, (from, size) =>
    isSame(a, a.length - from - size, b, b.length - from - size, size),
  );

  const [endOfA, endOfB] = [a.length - tail, b.length - tail];
  const [own, runs]: [Uint8Array[], Run[]] = [[], []];
  let [inA, inB, at] = [head, head, 0];
  // Each miss looks twice as far ahead, so that versions with nothing in common cost one pass.
  for (let gap = 2 * SPLICE_STEP_BYTES; inB + gap + MIN_SPLICED_BYTES <= endOfB; gap *= 2) {
    const start = inB + gap;
    const nearby = a.subarray(inA, Math.min(inA + 4 * gap, endOfA));
    const found = nearby.indexOf(b.subarray(start, start + SPLICE_STEP_BYTES));
    if (found < 0) continue;
    const from = inA + found;
    const size = sharedLength(a, from, b, start, Math.min(endOfA - from, endOfB - start));
    if (size < MIN_SPLICED_BYTES) continue;
    own.push(b.subarray(inB, start));
    at += gap;
    [inA, inB, gap] = [from + size, start + size, SPLICE_STEP_BYTES];
    if (runs.push([at, from, size]) === MAX_SPLICE_RUNS) break;
  }
  own.push(b.subarray(inB, endOfB));

  if (runs.length === 0 && head + tail < MIN_SPLICED_BYTES) return undefined;
  return { splice: { of: like.digest, head, tail, runs: runs.length > 0 ? runs : undefined }, own };
}

/** The version that `spliceOf` was given. Nothing is copied. */
export function applySplice({ head, tail, runs = [] }: Splice, other: Pieces, own: Pieces): Uint8Array[] {
  const pieces = slicePieces(other, 0, head);
  let taken = 0;
  for (const [at, from, size] of runs) {
    pieces.push(...slicePieces(own, taken, at), ...slicePieces(other, from, from + size));
    taken = at;
  }
  const end = sizeOf(other);
  return pieces.concat(slicePieces(own, taken, sizeOf(own)), slicePieces(other, end - tail, end));
}

function isSame(a: Buffer, inA: number, b: Buffer, inB: number, size: number): boolean {
  return a.compare(b, inB, inB + size, inA, inA + size) === 0;
}

function sharedLength(a: Buffer, inA: number, b: Buffer, inB: number, most: number): number {
  return longestRun(most, (from, size) => isSame(a, inA + from, b, inB + from, size));
}

/** Halves its stride at each mismatch, so that the comparing is done by `memcmp`. */
function longestRun(most: number, holds: (from: number, size: number) => boolean): number {
  let length = 0;
  for (let stride = 2 ** Math.floor(Math.log2(most)); stride >= SPLICE_STEP_BYTES; stride /= 2)
    if (length + stride <= most && holds(length, stride)) length += stride;
  return length;
}
