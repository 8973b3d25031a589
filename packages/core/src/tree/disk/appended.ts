import { APPEND_ROOM_BYTES, MIN_UNCOPIED_BYTES } from "../../limits.js";
import { readToEnd } from "../../read-file.js";

/** How much of each buffer with room to spare is in use. */
const used = new WeakMap<ArrayBufferLike, number>();

/** The whole file. A large one gets room after it, so that `appended` does not hold it twice. */
export function readWithRoom(descriptor: number, size: number): Buffer {
  if (size < MIN_UNCOPIED_BYTES) return readToEnd(descriptor, size);
  const bytes = readToEnd(descriptor, size + APPEND_ROOM_BYTES);
  used.set(bytes.buffer, bytes.length);
  return bytes;
}

/**
 * `head` and then `tail`, in amortised time for `tail` alone, since programs append in loops. No byte that an
 * earlier result can see is ever changed.
 */
export function appended(head: Buffer, tail: Uint8Array): Buffer {
  const length = head.length + tail.length;
  // Node cuts a small buffer from a pool, which costs less than memory of its own with room to spare.
  if (length < Buffer.poolSize / 2) return Buffer.concat([head, tail]);
  const hasRoom = used.get(head.buffer) === head.length && length <= head.buffer.byteLength;
  const memory = hasRoom ? head.buffer : new ArrayBuffer(Math.ceil(length * 1.5));
  const bytes = Buffer.from(memory, 0, length);
  if (!hasRoom) bytes.set(head);
  bytes.set(tail, head.length);
  used.set(memory, length);
  return bytes;
}
