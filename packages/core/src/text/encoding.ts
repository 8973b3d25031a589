import { isUtf8 } from "node:buffer";
import { SNIFF_BYTES } from "../limits.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "latin1";

export interface TextFormat {
  encoding: Encoding;
  bom: boolean;
}

export interface DecodedText extends TextFormat {
  /** Without the BOM. */
  text: string;
}

const BOMS = {
  "utf-8": Buffer.of(0xef, 0xbb, 0xbf),
  "utf-16le": Buffer.of(0xff, 0xfe),
  "utf-16be": Buffer.of(0xfe, 0xff),
  // Bytes that follow a UTF-8 BOM and are not UTF-8 are read as Latin-1, and keep that BOM.
  latin1: Buffer.of(0xef, 0xbb, 0xbf),
} satisfies Record<Encoding, Buffer>;

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function hasUtf16Bom(bytes: Uint8Array): boolean {
  return (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);
}

/** Git's test, a NUL near the start, in code units for UTF-16. Needs only the first `SNIFF_BYTES`. */
export function looksBinary(bytes: Uint8Array): boolean {
  const head = asBuffer(bytes.length > SNIFF_BYTES ? bytes.subarray(0, SNIFF_BYTES) : bytes);
  if (!hasUtf16Bom(head)) return head.includes(0);
  for (let at = 2; at + 1 < head.length; at += 2) if (head[at] === 0 && head[at + 1] === 0) return true;
  return false;
}

/** The format that `decodeText` would find, without decoding anything. */
export function formatOf(bytes: Uint8Array): TextFormat | null {
  if (looksBinary(bytes) || (hasUtf16Bom(bytes) && bytes.length % 2 === 1)) return null;
  const mark = bomOf(bytes);
  return { encoding: encodingOf(bytes, mark), bom: mark.length > 0 };
}

function encodingOf(bytes: Uint8Array, mark: Buffer): Encoding {
  if (mark.length === 2) return mark[0] === 0xff ? "utf-16le" : "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "latin1";
}

/**
 * UTF-16 by its BOM, else UTF-8 if valid, else Latin-1; null for binary content.
 * `encodeText` of the result gives back the same bytes, which is what keeps an edit from touching the rest.
 */
export function decodeText(bytes: Uint8Array): DecodedText | null {
  const buffer = asBuffer(bytes);
  const format = formatOf(buffer);
  if (!format) return null;
  const { encoding, bom } = format;
  return { text: decode(bom ? buffer.subarray(BOMS[encoding].length) : buffer, encoding), encoding, bom };
}

const NO_BOM = Buffer.alloc(0);

/** The BOM that `bytes` start with, which is empty if they have none. */
export function bomOf(bytes: Uint8Array): Buffer {
  if (hasUtf16Bom(bytes)) return BOMS[bytes[0] === 0xff ? "utf-16le" : "utf-16be"];
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? BOMS["utf-8"] : NO_BOM;
}

/** As `decodeText`, for any whole lines of a text file that starts with `mark`. */
export function decodeBody(body: Buffer, mark: Buffer): DecodedText {
  const encoding = encodingOf(body, mark);
  return { text: decode(body, encoding), encoding, bom: mark.length > 0 };
}

function decode(body: Buffer, encoding: Encoding): string {
  if (encoding !== "utf-16be") return body.toString(encoding);
  const units = Buffer.from(body.subarray(0, body.length & ~1));
  return units.swap16().toString("utf16le");
}

/** The first character of `text` that `encoding` cannot hold, if any. */
export function firstUnencodable(text: string, encoding: Encoding): string | undefined {
  if (encoding === "latin1") return /[\u0100-\u{10ffff}]/u.exec(text)?.[0];
  if (encoding === "utf-8" && !text.isWellFormed()) return /\p{Surrogate}/u.exec(text)?.[0];
  return undefined;
}

export function encodeText(text: string, { encoding, bom }: TextFormat): Buffer {
  const body = Buffer.from(text, encoding === "utf-16be" ? "utf-16le" : encoding);
  if (encoding === "utf-16be") body.swap16();
  return bom ? Buffer.concat([BOMS[encoding], body]) : body;
}
