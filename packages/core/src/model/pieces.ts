/** Content as consecutive runs of bytes, which are views of the parts that hold them. */
export type Pieces = readonly Uint8Array[];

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
