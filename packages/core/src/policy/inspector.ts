import {
  IN_PLACE_LINES_BYTES,
  MAX_INSPECTED_BYTES,
  MAX_INSPECTED_LINES,
  MAX_INSPECTION_CACHE_BYTES,
} from "../limits.js";
import type { Change, NodeState } from "../model/change.js";
import { joinPieces, type Pieces } from "../model/pieces.js";
import { withoutPausing } from "../pacer.js";
import { type DecodedText, decodeText } from "../text/encoding.js";
import { type Hunk, hunksBetween, type Line } from "./hunks.js";

/** A diff's content, by digest. Neither is asked about a large file. */
export interface ContentReader {
  /** Undefined if it is gone. */
  pieces(digest: string): Pieces | undefined;
  /** True only for plain text. It may say false wherever knowing would cost as much as reading. */
  isPlain?(digest: string): boolean;
}

export interface LineChanges {
  hunks: readonly Hunk[];
  added: readonly Line[];
  removed: readonly Line[];
}

const NONE = Object.freeze([]);
export const NO_LINE_CHANGES: LineChanges = { hunks: NONE, added: NONE, removed: NONE };

export type Refusal = "too large to inspect" | "no longer available" | "protected" | "for a worker";

/** Ends a rule that asked for content which it cannot have. */
export class Uninspectable extends Error {
  override readonly name = "Uninspectable";
}

/** Reads, decodes and compares content for rules: on first use, once for all of them, and within limits. */
export class Inspector {
  /** Why a request was last refused. The engine looks here, so a rule gains nothing by catching the error. */
  refusal: Refusal | undefined;
  /** A change with more content than this is refused as `for a worker`. */
  inPlaceBytes = Number.POSITIVE_INFINITY;
  readonly #isProtected: (path: string) => boolean;
  readonly #texts = new Map<string | null, DecodedText | null>();
  readonly #lineChanges = new Map<Change, LineChanges>();
  #heldBytes = 0;
  /** The change that was last found not to be protected. Rules ask about one change many times in a row. */
  #cleared: Change | undefined;

  constructor(
    /** A draft's next step brings another, which has all that this one has. */
    public content: ContentReader,
    isProtected: (path: string) => boolean,
  ) {
    this.#isProtected = isProtected;
  }

  /** Null for binary content, a folder and a link. */
  text(change: Change, state: NodeState | null): DecodedText | null {
    if (change.type !== "file" || state === null) return null;
    if (state.size > MAX_INSPECTED_BYTES) this.#refuse("too large to inspect");
    this.#checkUnprotected(change);
    this.#checkInPlace(change, this.inPlaceBytes);
    let text = this.#texts.get(state.digest);
    if (text === undefined) {
      this.#trim();
      const pieces = state.size === 0 ? [] : this.#pieces(state);
      text = decodeText(joinPieces(pieces ?? this.#refuse("no longer available")));
      this.#texts.set(state.digest, text);
      this.#heldBytes += state.size;
    }
    return text;
  }

  /** Whether a file is known to be plain text, before and after. Nothing is decoded. */
  isPlain(change: Change): boolean {
    const isPlain = (state: NodeState | null) =>
      !state?.size || (state.size <= MAX_INSPECTED_BYTES && !!this.content.isPlain?.(state.digest as string));
    if (!isPlain(change.after) || !isPlain(change.before)) return false;
    this.#checkUnprotected(change);
    return true;
  }

  lineChanges(change: Change): LineChanges {
    let lines = this.#lineChanges.get(change);
    if (this.inPlaceBytes < Number.POSITIVE_INFINITY) {
      // What no thread may have is refused as such.
      this.text(change, change.after ?? change.before);
      this.#checkInPlace(change, IN_PLACE_LINES_BYTES);
    }
    if (lines === undefined) {
      const hunks = withoutPausing(
        hunksBetween(this.#lines(change, change.before), this.#lines(change, change.after)),
      );
      const added = Object.freeze(hunks.flatMap((hunk) => hunk.added));
      lines = { hunks, added, removed: Object.freeze(hunks.flatMap((hunk) => hunk.removed)) };
      this.#lineChanges.set(change, lines);
    }
    return lines;
  }

  /** What a rule could ask for, by digest, for a worker. */
  contentOf({ before, after }: Change): Map<string, Pieces> {
    const content = new Map<string, Pieces>();
    for (const state of [before, after]) {
      const pieces =
        state && state.size > 0 && state.size <= MAX_INSPECTED_BYTES ? this.#pieces(state) : undefined;
      if (state?.digest && pieces) content.set(state.digest, pieces);
    }
    return content;
  }

  #checkUnprotected(change: Change): void {
    if (change === this.#cleared) return;
    const { path, from } = change;
    if (this.#isProtected(path) || (from !== undefined && this.#isProtected(from))) this.#refuse("protected");
    this.#cleared = change;
  }

  #checkInPlace({ before, after }: Change, most: number): void {
    if ((before?.size ?? 0) + (after?.size ?? 0) > most) this.#refuse("for a worker");
  }

  /** So that a large diff is never in memory whole. */
  #trim(): void {
    if (this.#heldBytes <= MAX_INSPECTION_CACHE_BYTES) return;
    this.#texts.clear();
    this.#lineChanges.clear();
    this.#heldBytes = 0;
  }

  #pieces({ digest }: NodeState): Pieces | undefined {
    try {
      return this.content.pieces(digest as string);
    } catch {
      // A disk that fails is not the rule's fault: it gives a review, like content that is gone.
      return undefined;
    }
  }

  #lines(change: Change, state: NodeState | null): string[] {
    const lines = this.text(change, state)?.text.split(/\r?\n/, MAX_INSPECTED_LINES + 2) ?? [];
    if (lines.length <= MAX_INSPECTED_LINES + 1 && lines.at(-1) === "") lines.pop();
    return lines.length > MAX_INSPECTED_LINES ? this.#refuse("too large to inspect") : lines;
  }

  #refuse(reason: Refusal): never {
    this.refusal = reason;
    throw new Uninspectable(`The content is ${reason}.`);
  }
}
