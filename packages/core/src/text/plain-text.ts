// Tests on bytes that settle most source files. They are native, and several times as quick as decoding a file.
import { isAscii } from "node:buffer";
import { asBuffer } from "./encoding.js";

const [TAB, LINE_FEED, CARRIAGE_RETURN, DELETE] = [0x09, 0x0a, 0x0d, 0x7f];
const CONTROLS = [...Array(0x20).keys(), DELETE].filter((byte) => byte !== TAB && byte !== LINE_FEED);

/** Only printable ASCII, tabs and line feeds. */
export function isPlainText(bytes: Uint8Array): boolean {
  const buffer = asBuffer(bytes);
  return isAscii(buffer) && !CONTROLS.some((byte) => buffer.includes(byte));
}

/** No encoding, BOM or line ending that plain text would not keep. */
export function hasPlainFormat(bytes: Uint8Array): boolean {
  return isAscii(bytes) && !asBuffer(bytes).includes(CARRIAGE_RETURN);
}
