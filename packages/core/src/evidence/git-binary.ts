import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import type { Pacer } from "../pacer.js";
import { BASE85_DIGITS } from "../text/base85.js";
import { slices } from "./bytes.js";

const DIGITS = Buffer.from(BASE85_DIGITS);
/** A line's first letter says how many bytes it holds. */
const LENGTHS = BASE85_DIGITS.replace(/[^a-z]/gi, "");

/** The name that git gives this content. It applies a binary patch only to the blob that the patch names. */
export async function blobId(bytes: Buffer, pacer: Pacer): Promise<string> {
  const hash = createHash("sha1").update(`blob ${bytes.length}\0`);
  for await (const slice of slices(bytes, pacer)) hash.update(slice);
  return hash.digest("hex");
}

/** A `literal` block of a git binary patch: the whole content, deflated, in base 85. */
export async function literalBlock(bytes: Buffer, pacer: Pacer): Promise<Buffer> {
  const packed = await promisify(deflate)(bytes);
  const lines = Math.ceil(packed.length / LENGTHS.length);
  const heading = `literal ${bytes.length}\n`;
  const block = Buffer.allocUnsafe(heading.length + Math.ceil(packed.length / 4) * 5 + lines * 2 + 1);
  let size = block.write(heading);
  for (let from = 0; from < packed.length; from += LENGTHS.length) {
    const to = Math.min(packed.length, from + LENGTHS.length);
    block[size++] = LENGTHS.charCodeAt(to - from - 1);
    for (let at = from; at < to; at += 4, size += 5) {
      let word = 0;
      for (let byte = 0; byte < 4; byte++) word = word * 256 + (packed[at + byte] ?? 0);
      for (let digit = 4; digit >= 0; digit--, word = Math.floor(word / 85)) {
        block[size + digit] = DIGITS[word % 85] as number;
      }
    }
    size += block.write("\n", size);
    if (pacer.due) await pacer.pause();
  }
  block.write("\n", size);
  return block;
}
