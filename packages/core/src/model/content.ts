import { CONTENT_PART_BYTES, MIN_SPLICED_BYTES, MIN_UNCOPIED_BYTES, SPLICE_STEP_BYTES } from "../limits.js";
import { asBuffer } from "../text/encoding.js";

/** In a step's own bytes. Part N holds those from `N * CONTENT_PART_BYTES` on. */
export interface StoredRange {
  at: number;
  size: number;
  /** The range is only the middle: round it go the first `head` and last `tail` bytes of the content `of`. */
  splice?: { of: string; head: number; tail: number };
}

export type FileLocation =
  /** In the workspace, for a file that is moved or copied. */
  | { path: string }
  /** Displaced by the commit that this transaction undoes: the index of the change there. */
  | { kept: number }
  /** Too large for a store, and so below this folder of the state folder: `content/`. */
  | { spooled: string };

/** Where the content with some digest is. */
export type Location = StoredRange | FileLocation;

export type ContentIndex = Record<string, Location>;

/**
 * Made as a table from the start. In an ordinary object, and in one from `JSON.parse`, each digest would cost V8 a
 * hidden class that no other object shares.
 */
export function contentIndex(entries: Iterable<[digest: string, location: Location]> = []): ContentIndex {
  const index: ContentIndex = Object.create(null);
  for (const [digest, location] of entries) index[digest] = location;
  return index;
}

/** Content as consecutive runs of bytes, which are views of the parts that hold them. */
export type Pieces = readonly Uint8Array[];

export interface Version {
  digest: string;
  bytes: Uint8Array;
}

/** Gathers a step's content, each digest once, in parts that can be handed between threads and to a store. */
export class ContentWriter {
  readonly index = contentIndex();
  /** The pieces of each part. A part may end short, so that a large range can start one of its own. */
  readonly #parts: Uint8Array[][] = [];
  readonly #views = new Set<Uint8Array>();
  /** What is left of the last part, if more may go into it. */
  #room = 0;
  #size = 0;

  /** Goes on from what another writer made. */
  static resume(index: ContentIndex, parts: readonly Uint8Array[]): ContentWriter {
    const writer = new ContentWriter();
    Object.assign(writer.index, index);
    writer.#size = sizeOf(parts);
    writer.#parts.push(...parts.map((part) => [part]));
    return writer;
  }

  get size(): number {
    return this.#size;
  }

  /** `like` is a version that is stored already, here or by an earlier step. What the two share is not stored again. */
  addBytes({ digest, bytes }: Version, like?: Version): void {
    const known = this.index[digest];
    if (known && "at" in known) return;
    const shared = like && like.digest !== digest ? sharedEnds(asBuffer(like.bytes), bytes) : undefined;
    const splice = like && shared && { of: like.digest, head: shared.head, tail: shared.tail };
    const own = splice ? bytes.subarray(splice.head, bytes.length - splice.tail) : bytes;
    const range: StoredRange = { at: this.#place(own), size: own.length };
    if (splice) range.splice = splice;
    this.index[digest] = range;
    this.#size += own.length;
  }

  addLocation(digest: string, location: FileLocation): void {
    this.index[digest] ??= location;
  }

  /** Small ranges are copied together. A large one's parts are views of its bytes, which go wherever they go. */
  parts(): Uint8Array<ArrayBuffer>[] {
    return this.#parts.map((pieces) => {
      const [first] = pieces;
      if (first && this.#views.has(first)) return first as Uint8Array<ArrayBuffer>;
      return copyPieces(pieces, new Uint8Array(sizeOf(pieces)));
    });
  }

  #place(bytes: Uint8Array): number {
    const isLarge = bytes.length >= MIN_UNCOPIED_BYTES;
    if (!isLarge && bytes.length <= this.#room) {
      const at = this.#parts.length * CONTENT_PART_BYTES - this.#room;
      this.#parts.at(-1)?.push(bytes);
      this.#room -= bytes.length;
      return at;
    }
    const at = this.#parts.length * CONTENT_PART_BYTES;
    for (let from = 0; from < bytes.length; from += CONTENT_PART_BYTES) {
      const piece = bytes.subarray(from, from + CONTENT_PART_BYTES);
      if (isLarge) this.#views.add(piece);
      this.#parts.push([piece]);
    }
    this.#room = isLarge ? 0 : CONTENT_PART_BYTES - bytes.length;
    return at;
  }
}

/** About how many bytes the two have in common at each end, if that is worth a splice. */
function sharedEnds(a: Buffer, b: Uint8Array): { head: number; tail: number } | undefined {
  const most = Math.min(a.length, b.length);
  if (most < MIN_SPLICED_BYTES) return undefined;
  const same = (inA: number, inB: number, size: number) =>
    a.compare(b, inB, inB + size, inA, inA + size) === 0;
  const head = longestRun(most, (from, size) => same(from, from, size));
  const tail = longestRun(most - head, (from, size) =>
    same(a.length - from - size, b.length - from - size, size),
  );
  return head + tail >= MIN_SPLICED_BYTES ? { head, tail } : undefined;
}

/** Halves its stride at each mismatch, so that the comparing is done by `memcmp`. */
function longestRun(most: number, holds: (from: number, size: number) => boolean): number {
  let length = 0;
  for (let stride = 2 ** Math.floor(Math.log2(most)); stride >= SPLICE_STEP_BYTES; stride /= 2)
    if (length + stride <= most && holds(length, stride)) length += stride;
  return length;
}

export function sizeOf(pieces: Pieces): number {
  return pieces.reduce((sum, piece) => sum + piece.length, 0);
}

export function copyPieces<Bytes extends Uint8Array>(pieces: Pieces, into: Bytes): Bytes {
  let at = 0;
  for (const piece of pieces) {
    into.set(piece, at);
    at += piece.length;
  }
  return into;
}

/** The bytes from `from` to `to`. Nothing is copied. */
export function slicePieces(pieces: Pieces, from: number, to: number): Uint8Array[] {
  const slices: Uint8Array[] = [];
  let start = 0;
  for (const piece of pieces) {
    const end = start + piece.length;
    if (end > from && start < to) slices.push(piece.subarray(Math.max(0, from - start), to - start));
    start = end;
  }
  return slices;
}

/** The pieces as one. They are copied only if they do not already lie side by side. */
export function joinPieces(pieces: Pieces): Uint8Array {
  const [first] = pieces;
  if (first && pieces.length === 1) return first;
  let end = first?.byteOffset ?? 0;
  for (const { buffer, byteOffset, length } of pieces) {
    if (buffer !== first?.buffer || byteOffset !== end) return Buffer.concat(pieces);
    end += length;
  }
  return first ? new Uint8Array(first.buffer, first.byteOffset, end - first.byteOffset) : new Uint8Array();
}
