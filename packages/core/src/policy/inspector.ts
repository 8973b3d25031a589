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
import { hasPlainFormat, isPlainText } from "../text/plain-text.js";
import { type Hunk, hunksBetween, type Line } from "./hunks.js";

export type ReadContent = (digest: string) => Pieces | undefined;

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

/** What has been learned of one change. Rules ask about each many times in a row. */
interface Visit {
  change: Change;
  isProtected: boolean;
  isPlain: boolean | undefined;
  before: Pieces | undefined;
  after: Pieces | undefined;
}

/** Reads, decodes and compares content for rules: on first use, once for all of them, and within limits. */
export class Inspector {
  /** Why a request was last refused. The engine looks here, so a rule gains nothing by catching the error. */
  refusal: Refusal | undefined;
  /** A change with more content than this is refused as `for a worker`. */
  inPlaceBytes = Number.POSITIVE_INFINITY;
  readonly #read: ReadContent;
  readonly #isProtected: (path: string) => boolean;
  readonly #texts = new Map<string | null, DecodedText | null>();
  readonly #lineChanges = new Map<Change, LineChanges>();
  #heldBytes = 0;
  #last: Visit | undefined;

  constructor(read: ReadContent, isProtected: (path: string) => boolean) {
    this.#read = read;
    this.#isProtected = isProtected;
  }

  /** Null for binary content, a folder and a link. */
  text(change: Change, state: NodeState | null): DecodedText | null {
    if (change.type !== "file" || state === null) return null;
    if (state.size > MAX_INSPECTED_BYTES) this.#refuse("too large to inspect");
    if (this.#visit(change).isProtected) this.#refuse("protected");
    this.#checkInPlace(change, this.inPlaceBytes);
    let text = this.#texts.get(state.digest);
    if (text === undefined) {
      this.#trim();
      const pieces = this.#pieces(change, state);
      text = decodeText(joinPieces(pieces ?? this.#refuse("no longer available")));
      this.#texts.set(state.digest, text);
      this.#heldBytes += state.size;
    }
    return text;
  }

  /** Whether a file is plain text afterwards, and keeps its format. False for what `text` would refuse. */
  isPlain(change: Change): boolean {
    const visit = this.#visit(change);
    visit.isPlain ??=
      !visit.isProtected &&
      !!this.#pieces(change, change.after)?.every(isPlainText) &&
      !!this.#pieces(change, change.before)?.every(hasPlainFormat);
    return visit.isPlain;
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
  contentOf(change: Change): Map<string, Pieces> {
    const content = new Map<string, Pieces>();
    for (const state of [change.before, change.after]) {
      const pieces = this.#pieces(change, state);
      if (state?.digest && pieces) content.set(state.digest, pieces);
    }
    return content;
  }

  #visit(change: Change): Visit {
    if (this.#last?.change === change) return this.#last;
    const { path, from } = change;
    const isProtected = this.#isProtected(path) || (from !== undefined && this.#isProtected(from));
    this.#last = { change, isProtected, isPlain: undefined, before: undefined, after: undefined };
    return this.#last;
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

  /** Undefined for content that is too large, or gone. */
  #pieces(change: Change, state: NodeState | null): Pieces | undefined {
    if (!state?.digest || state.size === 0) return [];
    if (state.size > MAX_INSPECTED_BYTES) return undefined;
    const [visit, side] = [
      this.#visit(change),
      state.digest === change.after?.digest ? "after" : "before",
    ] as const;
    try {
      visit[side] ??= this.#read(state.digest);
    } catch {
      // A disk that fails is not the rule's fault: it gives a review, like content that is gone.
    }
    return visit[side];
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
