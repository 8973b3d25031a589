import { createHash } from "node:crypto";
import type { ContentSource } from "../commit/contract.js";
import { digestOf } from "../digest.js";
import { damaged, readContentPart } from "../format/parts.js";
import type { Transaction } from "../format/record.js";
import { CONTENT_PART_BYTES, MAX_SPLICE_DEPTH, TIME_SLICE_BYTES } from "../limits.js";
import type { Change } from "../model/change.js";
import type { ShownStep } from "../model/changeset.js";
import type { FileLocation, Location, StoredRange } from "../model/content.js";
import { copyPieces, joinPieces, type Pieces, sizeOf } from "../model/pieces.js";
import { applySplice } from "../model/splice.js";
import { Pacer } from "../pacer.js";
import type { ContentAnswer } from "../pool/jobs.js";
import { readIfIntact, readIfIntactSync } from "../read-intact.js";
import { isPlainText } from "../text/plain-text.js";
import type { Context } from "./context.js";

/** The folder, in the state folder, of content that is too large for a store. */
export const SPOOL_FOLDER = "content";

/** One step's share of a draft's content. */
interface Holder {
  position: number;
  /** The size of its parts and of every earlier step's. */
  bytesSoFar: number;
  step: ShownStep;
  /** Undefined for a step whose parts were all given here, and never came back from a store. */
  stored: Transaction | undefined;
  parts: (Uint8Array | undefined)[];
  /** The digests that its stored bytes have been checked against. */
  verified: Set<string>;
  /** For each part, once it has been asked: whether all of it is plain text. */
  plainParts: boolean[];
}

interface Held<Where = Location> {
  holder: Holder;
  location: Where;
  isPlain?: boolean;
}

/** Finds a draft's content by digest: in its steps' bytes, in the workspace, or among the files that a commit kept. */
export class Contents {
  #files: Map<string, { size: number; files: string[] }> | undefined;

  constructor(
    private readonly context: Context,
    /** The commit that `kept` locations refer to, and the draft's own commit with the changes that it applied. */
    private readonly commits: { undoes?: string; own?: { id: string; changes: readonly Change[] } } = {},
    private readonly holders: readonly Holder[] = [],
    /** Shared with every version made from this one, so that adding a step costs only what the step holds. */
    private readonly byDigest = new Map<string, Held[]>(),
  ) {}

  /** These contents and a further step's, whose parts are either in the store or given. */
  with(step: ShownStep, source: Transaction | Uint8Array[]): Contents {
    const [stored, parts] = Array.isArray(source) ? [undefined, source] : [source, []];
    const bytes = stored?.header.parts.contentBytes ?? sizeOf(parts);
    const holder = {
      position: this.holders.length,
      bytesSoFar: this.storedBytes + bytes,
      step,
      stored,
      parts,
      verified: new Set<string>(),
      plainParts: [],
    };
    for (const [digest, location] of step.content) {
      const held = { holder, location };
      if (!this.byDigest.get(digest)?.push(held)) this.byDigest.set(digest, [held]);
    }
    return new Contents(this.context, this.commits, [...this.holders, holder], this.byDigest);
  }

  /** The most that they can take in memory. */
  get storedBytes(): number {
    return this.holders.at(-1)?.bytesSoFar ?? 0;
  }

  /** Loads every stored byte of the content that `changes` name, and checks it. `readSync` and `source` need that. */
  async load(changes: readonly Change[]): Promise<this> {
    const pacer = new Pacer();
    for (const { before, after } of changes) {
      for (const digest of [before?.digest, after?.digest]) if (digest) await this.#loadStored(digest);
      if (pacer.due) await pacer.pause();
    }
    return this;
  }

  /** Undefined if no copy is left. */
  readonly read = async (digest: string): Promise<Uint8Array | undefined> => {
    const pieces = await this.#loadStored(digest);
    if (pieces) return joinPieces(pieces);
    const { size, files } = this.#candidates(digest);
    for (const file of files) {
      const bytes = await readIfIntact(file, size, digest);
      if (bytes) return bytes;
    }
    return undefined;
  };

  readSync(digest: string): Uint8Array | undefined {
    const pieces = this.pieces(digest);
    return pieces && joinPieces(pieces);
  }

  /** As `readSync`, without a copy. */
  pieces(digest: string): Pieces | undefined {
    const pieces = this.#assemble(this.#ranges(digest));
    if (pieces) return pieces;
    const { size, files } = this.#candidates(digest);
    for (const file of files) {
      const bytes = readIfIntactSync(file, size, digest);
      if (bytes) return [bytes];
    }
    return undefined;
  }

  /** Whether it is stored, and all that it is put together from is plain text. */
  isPlain(digest: string): boolean {
    const ranges = this.#ranges(digest);
    return ranges.length > 0 && ranges.every(isPlainRange);
  }

  /** For a worker, which reads files by itself. */
  async answer(digest: string): Promise<ContentAnswer> {
    const pieces = await this.#loadStored(digest);
    const isSpooled = this.#held(digest).some(({ location }) => "spooled" in location);
    if (!pieces)
      return { ...this.#candidates(digest), spooled: isSpooled ? this.#indexedFile(digest) : undefined };
    // A copy of its own, since a view would take the whole of its part to the other thread.
    return {
      bytes: copyPieces(pieces, new Uint8Array(sizeOf(pieces))),
      canSplice: this.#ranges(digest).length < MAX_SPLICE_DEPTH,
    };
  }

  /** Where a commit gets new content from. */
  readonly source = (digest: string): ContentSource => {
    const pieces = this.#assemble(this.#ranges(digest));
    if (pieces) return { pieces };
    const file = this.#indexedFile(digest);
    if (file !== undefined) return { file };
    throw damaged(this.holders.at(-1)?.stored?.id ?? "", "content");
  };

  /** The workspace path that this content was moved or copied from, if it was. */
  readonly originOf = (digest: string): string | undefined => {
    const { location } = this.#held(digest).findLast((held) => "path" in held.location) ?? {};
    return location && "path" in location ? location.path : undefined;
  };

  /** Whether the content would outlive a change to the workspace. */
  isKept(digest: string): boolean {
    return this.#held(digest).some(({ location }) => !("path" in location));
  }

  #held(digest: string): Held[] {
    return (this.byDigest.get(digest) ?? []).filter(({ holder }) => this.holders[holder.position] === holder);
  }

  /** The stored range of `digest`, and then of each version that it is an edit of. Taking the oldest rules out a loop. */
  #ranges(digest: string): Held<StoredRange>[] {
    const ranges: Held<StoredRange>[] = [];
    for (let next: string | undefined = digest; next !== undefined; ) {
      const held: Held<StoredRange> | undefined = this.#held(next).find(isStored);
      const last = ranges.at(-1)?.holder.stored;
      if (last && (!held || ranges.includes(held))) throw damaged(last.id, "content");
      if (held) ranges.push(held);
      next = held?.location.splice?.of;
    }
    return ranges;
  }

  async #loadStored(digest: string): Promise<Uint8Array[] | undefined> {
    const ranges = this.#ranges(digest);
    const pacer = new Pacer();
    for (const { holder, location } of ranges) {
      for (const index of partsOf(location)) {
        if (!holder.stored || holder.parts[index]) continue;
        holder.parts[index] = await readContentPart(this.context.store, holder.stored, index);
        if (pacer.due) await pacer.pause();
      }
    }
    const pieces = this.#assemble(ranges);
    const { stored, verified } = ranges[0]?.holder ?? {};
    if (!pieces || !stored || verified?.has(digest)) return pieces;
    if ((await digestOfPieces(pieces, pacer)) !== digest) throw damaged(stored.id, "content");
    verified?.add(digest);
    return pieces;
  }

  /** Undefined if there are no ranges, or their parts are not loaded. */
  #assemble(ranges: readonly Held<StoredRange>[]): Uint8Array[] | undefined {
    let pieces: Uint8Array[] | undefined;
    for (const { holder, location } of ranges.toReversed()) {
      const own = piecesOf(holder, location);
      if (!own) return undefined;
      pieces = pieces && location.splice ? applySplice(location.splice, pieces, own) : own;
    }
    return pieces;
  }

  #indexedFile(digest: string): string | undefined {
    const { root, committer } = this.context;
    const locations = this.#held(digest).map(({ location }) => location as FileLocation);
    const location = locations.find((it) => "spooled" in it || "kept" in it) ?? locations.at(-1);
    if (location && "path" in location) return `${root}/${location.path}`;
    if (location && "spooled" in location)
      return `${committer.stateFolder.path}/${SPOOL_FOLDER}/${location.spooled}`;
    const { undoes } = this.commits;
    return location && "kept" in location && undoes ? committer.keptFile(undoes, location.kept) : undefined;
  }

  /** Every file that may hold this content, before or after the commit. */
  #candidates(digest: string): { size: number; files: string[] } {
    if (!this.#files) {
      const files = new Map<string, { size: number; files: string[] }>();
      const add = (state: Change["before"], file: string) => {
        const known = state?.digest ? files.get(state.digest)?.files : undefined;
        if (state?.digest && !known) files.set(state.digest, { size: state.size, files: [file] });
        else if (known?.at(-1) !== file) known?.push(file);
      };
      const { root, committer } = this.context;
      const { own } = this.commits;
      for (const [index, { before }] of own?.changes.entries() ?? [])
        add(before, committer.keptFile(own?.id ?? "", index));
      for (const { path, from = path, before, after } of this.holders.flatMap(({ step }) => step.changes)) {
        add(before, `${root}/${from}`);
        add(after, `${root}/${path}`);
      }
      this.#files = files;
    }
    const { size = 0, files = [] } = this.#files.get(digest) ?? {};
    const indexed = this.#indexedFile(digest);
    return { size, files: indexed === undefined ? files : [indexed, ...files] };
  }
}

/** Small content takes one call, which costs far less than a hash object. */
async function digestOfPieces(pieces: Pieces, pacer: Pacer): Promise<string> {
  if (sizeOf(pieces) <= TIME_SLICE_BYTES) return digestOf(joinPieces(pieces));
  const hash = createHash("sha256");
  for (const piece of pieces) {
    hash.update(piece);
    if (pacer.due) await pacer.pause();
  }
  return hash.digest("hex");
}

function isStored(held: Held): held is Held<StoredRange> {
  return "at" in held.location;
}

/** One look at a part usually settles all the small files in it. */
function isPlainRange(held: Held<StoredRange>): boolean {
  const { holder, location } = held;
  const isPlainPart = (index: number) => {
    const part = holder.parts[index];
    if (part) holder.plainParts[index] ??= isPlainText(part);
    return holder.plainParts[index];
  };
  held.isPlain ??= partsOf(location).every(isPlainPart) || piecesOf(holder, location)?.every(isPlainText);
  return held.isPlain === true;
}

/** Undefined unless their parts are loaded. */
function piecesOf({ parts }: Holder, range: StoredRange): Uint8Array[] | undefined {
  const pieces: Uint8Array[] = [];
  for (const index of partsOf(range)) {
    const from = range.at - index * CONTENT_PART_BYTES;
    const piece = parts[index]?.subarray(Math.max(0, from), from + range.size);
    if (!piece) return undefined;
    pieces.push(piece);
  }
  return pieces;
}

function partsOf({ at, size }: StoredRange): number[] {
  const parts: number[] = [];
  const end = size === 0 ? 0 : Math.ceil((at + size) / CONTENT_PART_BYTES);
  for (let index = Math.floor(at / CONTENT_PART_BYTES); index < end; index++) parts.push(index);
  return parts;
}
