import { evaluate } from "@vsh/core";
import { propertyRuns } from "@vsh/testing";
import { openRuntime } from "@vsh/testing/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digestOf } from "../digest.js";
import { findHidden } from "./hidden-characters.js";
import { isPlainText } from "./plain-text.js";

test("a byte is plain exactly if it is ASCII and not hidden", () => {
  for (let byte = 0; byte < 256; byte++) {
    const isHidden = !findHidden(String.fromCharCode(byte), { layout: true }).next().done;
    expect(isPlainText(Uint8Array.of(0x61, byte, 0x62)), `${byte}`).toBe(byte < 0x80 && !isHidden);
  }
});

test("a runtime, which passes over plain text, finds what reading all of it does", async () => {
  const odd = fc.constantFrom("", "", "", "more", "\r", "\b", "\ufeff", "\ufffd", "\u3164", "é");
  // Long enough to be stored as edits of each other, with the odd part shared or not.
  const text = fc
    .tuple(odd, odd, odd)
    .map(([first, middle, last]) => [first, middle, last].join(`${"an ordinary line ".repeat(40)}\n`));
  const crlf = text.map((it) => it.replaceAll("\n", "\r\n"));
  const files = fc.record({ a: fc.oneof(text, text, crlf), b: text });
  const rules = new Set();
  const holds = async (versions) => {
    const { runtime } = await openRuntime(versions[0]);
    const contents = new Map(versions.flatMap(Object.values).map((it) => [digestOf(it), Buffer.from(it)]));
    const program = `for (const [path, text] of Object.entries(input)) {
      vsh.readBytes(path);
      vsh.write(path, Buffer.from(text));
    }`;
    let base: string;
    for (const input of versions.slice(1)) {
      const { draft, changes, findings, error } = await runtime.preview(program, { input, base });
      expect(error).toBeNull();
      expect(findings).toEqual(await evaluate({ changes, read: (digest) => contents.get(digest) }));
      for (const { rule } of findings) rules.add(rule);
      base = draft;
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(files, { minLength: 2, maxLength: 4 }), holds), propertyRuns(40));
  expect([...rules].sort()).toEqual(["hidden-characters", "text-damage"]);
});
