import { MAX_SEEN_BYTES } from "../limits.js";

/** What a caller takes one file to hold. */
export interface KnownText {
  /** As it last read it. */
  seen?: Uint8Array;
  /** As its latest draft would leave it. That is what it believes once the draft is committed. */
  proposed?: { bytes: Uint8Array; transaction: string };
}

/** What an entry costs beside its text. */
const ENTRY_BYTES = 256;
const sizeOf = ({ seen, proposed }: KnownText) =>
  (seen?.length ?? 0) + (proposed?.bytes.length ?? 0) + ENTRY_BYTES;

const textsOf = new WeakMap<SeenFiles, KnownTexts>();

/**
 * Remembers, within a bound, the text that one caller's programs have read. Pass the same one as `seen` to each of
 * that caller's previews, and a change that takes back someone else's later edit gets the finding `newer-edit`.
 */
export class SeenFiles {
  constructor() {
    textsOf.set(this, new KnownTexts());
  }
}

/** Kept out of the class, so that none of it is public. */
export function knownTextsIn(seen: SeenFiles): KnownTexts {
  return textsOf.get(seen) ?? new KnownTexts();
}

/** By absolute path. The files used longest ago are forgotten first. */
class KnownTexts {
  readonly #files = new Map<string, KnownText>();
  #bytes = 0;

  get(file: string): KnownText {
    return this.#files.get(file) ?? {};
  }

  set(file: string, known: KnownText): void {
    this.#forget(file);
    this.#files.set(file, known);
    this.#bytes += sizeOf(known);
    for (const oldest of this.#files.keys()) {
      if (this.#bytes <= MAX_SEEN_BYTES) break;
      this.#forget(oldest);
    }
  }

  #forget(file: string): void {
    const known = this.#files.get(file);
    if (known) this.#bytes -= sizeOf(known);
    this.#files.delete(file);
  }
}
