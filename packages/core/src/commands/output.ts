/** Room for the mark that stands between the two parts. */
const MARK_BYTES = 64;

/** The start and the end of a stream, in bounded memory. The end gets most of the room: failures are summed up there. */
export class BoundedOutput {
  /** Bytes seen. */
  total = 0;
  readonly #head: Buffer;
  /** A ring: byte N after the head is at N modulo its length. */
  readonly #tail: Buffer;

  constructor(maxBytes: number) {
    this.#head = Buffer.allocUnsafe(Math.floor(maxBytes / 4));
    this.#tail = Buffer.allocUnsafe(maxBytes - this.#head.length);
  }

  get isCut(): boolean {
    return this.total > this.#head.length + this.#tail.length;
  }

  add(bytes: Uint8Array): void {
    for (let rest = bytes; rest.length > 0; ) {
      const past = this.total - this.#head.length;
      const [buffer, at] = past < 0 ? [this.#head, this.total] : [this.#tail, past % this.#tail.length];
      const piece = rest.subarray(0, buffer.length - at);
      buffer.set(piece, at);
      this.total += piece.length;
      rest = rest.subarray(piece.length);
    }
  }

  text(): string {
    if (!this.isCut) return Buffer.concat([this.#head, this.#tail], this.total).toString();
    const at = (this.total - this.#head.length) % this.#tail.length;
    const ring = Buffer.concat([this.#tail.subarray(at), this.#tail.subarray(0, at)]).subarray(MARK_BYTES);
    // Whole lines, unless that would cost half of either part.
    const [lastEnd, firstEnd] = [this.#head.lastIndexOf("\n"), ring.indexOf("\n")];
    const head = this.#head.subarray(
      0,
      lastEnd > this.#head.length / 2 ? lastEnd : nextCharacterStart(this.#head, -4),
    );
    const tail = ring.subarray(
      firstEnd >= 0 && firstEnd < ring.length / 2 ? firstEnd + 1 : nextCharacterStart(ring, 0),
    );
    return `${head}\n[... ${this.total - head.length - tail.length} bytes left out ...]\n${tail}`;
  }
}

/** The first place from `from` on that is not inside a UTF-8 character. A negative `from` counts from the end. */
function nextCharacterStart(bytes: Buffer, from: number): number {
  const inside = bytes
    .subarray(from)
    .subarray(0, 3)
    .findIndex((byte) => (byte & 0xc0) !== 0x80);
  return from + (inside < 0 ? 3 : inside);
}
