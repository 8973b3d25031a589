import { type Encoding, encodeText } from "./encoding.js";

export type LineEndings = "lf" | "crlf" | "mixed" | "none";

const BARE_LF = /(?<!\r)\n/;

export function lineEndingsOf(text: string): LineEndings {
  if (!text.includes("\r\n")) return text.includes("\n") ? "lf" : "none";
  return BARE_LF.test(text) ? "mixed" : "crlf";
}

/** Of text that is still encoded, so that a large file need not be decoded to learn it. */
export function lastEndingIsCrlf(bytes: Buffer, encoding: Encoding): boolean {
  const crlf = encodeText("\r\n", { encoding, bom: false });
  const unit = crlf.length / 2;
  const lineFeed = crlf.subarray(unit);
  let at = bytes.lastIndexOf(lineFeed);
  // In UTF-16, the halves of two neighbouring characters can look like one.
  while (at > 0 && at % unit !== 0) at = bytes.lastIndexOf(lineFeed, at - 1);
  return at >= unit && crlf.compare(bytes, at - unit, at + unit) === 0;
}

export function toCrlf(text: string): string {
  return text.replace(/\r?\n/g, "\r\n");
}

/** The ending of the line at `at`, or of the one before if it has none. */
export function newlineAt(text: string, at: number): string {
  const next = text.indexOf("\n", at);
  return text[(next < 0 ? text.lastIndexOf("\n") : next) - 1] === "\r" ? "\r\n" : "\n";
}
