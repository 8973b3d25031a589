import { isAscii } from "node:buffer";
import { asBuffer } from "./encoding.js";

const [TAB, LINE_FEED, DELETE] = [0x09, 0x0a, 0x7f];
const CONTROLS = [...Array(0x20).keys(), DELETE].filter((byte) => byte !== TAB && byte !== LINE_FEED);

/** Only printable ASCII, tabs and line feeds, as in most source. These native scans are quicker than one expression. */
export function isPlainText(bytes: Uint8Array): boolean {
  const buffer = asBuffer(bytes);
  return isAscii(buffer) && !CONTROLS.some((byte) => buffer.includes(byte));
}
