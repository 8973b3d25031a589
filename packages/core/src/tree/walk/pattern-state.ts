import type { Segment } from "./pattern.js";

/** How far a set of patterns has got in one folder: the segments that its entries are matched against. */
export class PatternState {
  readonly segments: readonly Segment[];

  constructor(segments: readonly Segment[]) {
    // `**` may match no folder at all, so the segment after it is live too.
    this.segments = [
      ...new Set(
        segments.flatMap((segment) => (segment.deep && segment.next ? [segment, segment.next] : segment)),
      ),
    ];
  }

  /** The only names that can match, if every segment can spell its own out. */
  names(): string[] | undefined {
    const { segments } = this;
    return segments.every((segment) => segment.names)
      ? [...new Set(segments.flatMap((segment) => segment.names ?? []))]
      : undefined;
  }

  /** In a folder where a segment such as `[id]` is the name of an entry, it means that entry alone. */
  among(exists: (name: string) => boolean): PatternState {
    const isAmbiguous = ({ literal, names }: Segment) =>
      literal !== undefined && names?.length !== 1 && exists(literal);
    if (!this.segments.some(isAmbiguous)) return this;
    const asLiteral = (segment: Segment): Segment => ({
      ...segment,
      names: undefined,
      matches: (name) => name === segment.literal,
    });
    return Object.assign(new PatternState([]), {
      segments: this.segments.map((segment) => (isAmbiguous(segment) ? asLiteral(segment) : segment)),
    });
  }

  accepts(name: string): boolean {
    for (const segment of this.segments) if (segment.next === null && segment.matches(name)) return true;
    return false;
  }

  /** Whether a pattern spells this entry out, as opposed to reaching it by a wildcard. */
  mentions(name: string): boolean {
    return this.segments.some((segment) => segment.literal === name || segment.names?.includes(name));
  }

  /** Whether a pattern ends with this very name. */
  spellsOut(name: string): boolean {
    return this.segments.some((segment) => segment.next === null && segment.literal === name);
  }

  /** The state inside the folder `name`. It has no segments if nothing in there can match. */
  into(name: string): PatternState {
    // Below `**`, most folders leave the state as it is.
    const isSame = this.segments.every(
      (segment, at) =>
        segment.deep ||
        (this.segments[at - 1]?.deep &&
          this.segments[at - 1]?.next === segment &&
          !(segment.next && segment.matches(name))),
    );
    if (isSame) return this;
    return new PatternState(
      this.segments.flatMap((segment) =>
        segment.deep ? segment : segment.matches(name) ? (segment.next ?? []) : [],
      ),
    );
  }
}
