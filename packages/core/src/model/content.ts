import { CONTENT_PART_BYTES, MIN_UNCOPIED_BYTES } from "../limits.js";
import { copyPieces, joinPieces, sizeOf } from "./pieces.js";
import { type Splice, spliceOf, type Version } from "./splice.js";

/** In a step's own bytes. Part N holds those from `N * CONTENT_PART_BYTES` on. */
export interface StoredRange {
  at: number;
  size: number;
  /** The range holds only what the content does not share with another version. */
  splice?: Splice;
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

/**
 * Stored as it is: see `format/parts.ts`. A list, since in an object each digest would cost V8 a hidden class that
 * no other object shares.
 */
export type ContentIndex = readonly [digest: string, location: Location][];

/** Gathers a step's content, each digest once, in parts that can be handed between threads and to a store. */
export class ContentWriter {
  readonly #locations = new Map<string, Location>();
  /** The pieces of each part. A part may end short, so that a large range can start one of its own. */
  readonly #parts: Uint8Array[][] = [];
  readonly #views = new Set<Uint8Array>();
  /** What is left of the last part, if more may go into it. */
  #room = 0;
  #size = 0;

  /** Goes on from what another writer made. */
  static resume(index: ContentIndex, parts: readonly Uint8Array[]): ContentWriter {
    const writer = new ContentWriter();
    for (const [digest, location] of index) writer.#locations.set(digest, location);
    writer.#size = sizeOf(parts);
    writer.#parts.push(...parts.map((part) => [part]));
    return writer;
  }

  get size(): number {
    return this.#size;
  }

  get index(): ContentIndex {
    return [...this.#locations];
  }

  has(digest: string): boolean {
    return this.#locations.has(digest);
  }

  /** `like` is a version that is stored already, here or by an earlier step. What the two share is not stored again. */
  addBytes({ digest, bytes }: Version, like?: Version): void {
    const known = this.#locations.get(digest);
    if (known && "at" in known) return;
    const spliced = like && like.digest !== digest ? spliceOf(like, bytes) : undefined;
    const own = spliced ? joinPieces(spliced.own) : bytes;
    this.#locations.set(digest, { at: this.#place(own), size: own.length, splice: spliced?.splice });
    this.#size += own.length;
  }

  addLocation(digest: string, location: FileLocation): void {
    if (!this.has(digest)) this.#locations.set(digest, location);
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
