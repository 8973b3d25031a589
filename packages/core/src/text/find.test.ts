import { propertyRuns } from "@vsh/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { byteFinder, textFinder } from "./find.js";

test("text is found where indexOf finds it, however often its rarest part is there without the rest", () => {
  const unit = fc.constantFrom("e", "t", "x", "xxxxxx", "😀");
  const [needle, filler] = [
    fc.string({ unit, minLength: 1, maxLength: 5 }),
    fc.string({ unit, maxLength: 40 }),
  ];
  const holds = (wanted, parts, from) => {
    const text = parts.join(wanted);
    expect(textFinder(wanted)(text, from)).toBe(text.indexOf(wanted, from));
    if (!wanted.includes("😀")) expect(byteFinder(wanted)(Buffer.from(text))).toBe(text.includes(wanted));
  };
  fc.assert(fc.property(needle, fc.array(filler, { maxLength: 3 }), fc.nat(30), holds), propertyRuns(2000));
});
