import { expect, test } from "vitest";
import { findHidden } from "./hidden-characters.js";
import { isPlainText } from "./plain-text.js";

test("a byte is plain exactly if it is ASCII and not hidden", () => {
  for (let byte = 0; byte < 256; byte++) {
    const isHidden = !findHidden(String.fromCharCode(byte), { layout: true }).next().done;
    expect(isPlainText(Uint8Array.of(0x61, byte, 0x62)), `${byte}`).toBe(byte < 0x80 && !isHidden);
  }
});
