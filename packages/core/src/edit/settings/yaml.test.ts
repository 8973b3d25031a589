import { propertyRuns } from "@vsh/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { edits } from "./fixtures/edits.js";
import { setInYaml } from "./yaml.js";

test.each([
  ["a: 'x'  # one\n", ["a"], "y", "a: 'y'  # one\n"],
  ['a: "x"\n', ["a"], "y", 'a: "y"\n'],
  ['a: "1"\n', ["a"], 2, "a: 2\n"],
  ["a: x\n", ["a"], "no", 'a: "no"\n'],
  ["a: x\n", ["a"], "1.10", 'a: "1.10"\n'],
  ["a: 0x10\nb: 1.0\n", [], { a: 16, b: 1 }, "a: 0x10\nb: 1.0\n"],
  ["a:   # why\nb: 1\n", ["a"], 1, "a: 1   # why\nb: 1\n"],
  ["a: # why\nb: 1\n", ["a", "c"], 1, "a: # why\n  c: 1\nb: 1\n"],
  ["a: 1 # why\r\nb: 2", ["a"], "x\ny\n", "a: | # why\r\n  x\r\n  y\r\nb: 2"],
  ["a: >- # why\n  x\n\nb: 2\n", ["a"], 1, "a: 1 # why\n\nb: 2\n"],
  ["a: 1\n    # not content\n", ["a"], "x\ny\n", 'a: "x\\ny\\n"\n    # not content\n'],
  ["a:\n    b: 1\n\n# c\nc: 2\n", ["a", "d", "e"], 1, "a:\n    b: 1\n    d:\n        e: 1\n\n# c\nc: 2\n"],
  ["l:\n- 'a' # one\n", ["l", -1], "b", "l:\n- 'a' # one\n- 'b'\n"],
  ["l:\n- a\nm: 1\n", ["m"], ["b"], "l:\n- a\nm:\n- b\n"],
  ["l:\n  - a # one\n  - c # three\n", ["l"], ["a", "b", "c"], "l:\n  - a # one\n  - b\n  - c # three\n"],
  ["l: [a,  b] # two\n", ["l", -1], "c, d", 'l: [a,  b, "c, d"] # two\n'],
  ["m: { a: 1 }\n", ["m", "b"], [1], "m: { a: 1, b: [1] }\n"],
  ["default: 1\n200: 2\n", ["a"], 3, "default: 1\n200: 2\na: 3\n"],
  ["m: { 404: 1, 200: 2 }\n", ["m", "a"], 3, "m: { 404: 1, 200: 2, a: 3 }\n"],
  ["m: {} # none\n", ["m", "b"], 1, "m: # none\n  b: 1\n"],
  ["- a: 1\n  b: 2\n", [0, "a"], undefined, "- b: 2\n"],
  ["m:\n  a: 1\nb: 2", ["m", "a"], undefined, "m: {}\nb: 2"],
  ["a: 1\n# b\nb:\n  - 2", ["b"], undefined, "a: 1\n# b"],
  ["a: !Ref x\nb: &b 1\nc: *b\n", ["b"], 2, "a: !Ref x\nb: &b 2\nc: *b\n"],
  ["a: !Ref x\n", ["a"], "z", "a: !Ref z\n"],
  ["- &a 1\n", [0], { b: 1 }, "- &a\n  b: 1\n"],
  ["d: &d\n  a: 1\ne:\n  <<: *d\n", ["e", "a"], 2, "d: &d\n  a: 1\ne:\n  <<: *d\n  a: 2\n"],
  ["d: &d\n  a: 1\ne:\n  <<: *d\n", ["e"], { a: 1 }, "d: &d\n  a: 1\ne:\n  <<: *d\n"],
  ["d: &d\n  a: 1\ne:\n  <<: *d\n", ["e"], { a: 1, b: 2 }, "d: &d\n  a: 1\ne:\n  <<: *d\n  b: 2\n"],
  ["200: ok\non: push\n", [200], "fine", "200: fine\non: push\n"],
  ["", ["a", "b"], 1, "a:\n  b: 1\n"],
  ["# only this\n", ["a"], 1, "# only this\na: 1\n"],
  ["---\n", ["a"], 1, "---\na: 1\n"],
  ["---\na: 1\n---\n", ["a"], 2, "---\na: 2\n---\n"],
  ["a: 1\n", ["__proto__", "b"], 2, "a: 1\n__proto__:\n  b: 2\n"],
  ["a: 1\n", ["constructor"], undefined, "a: 1\n"],
  ["a: 1\n", ["<<"], "x", 'a: 1\n"<<": x\n'],
  ["a: &a [*a]\nb: 1\n", ["b"], 2, "a: &a [*a]\nb: 2\n"],
])("%j at %j takes %j", (before, keys, value, after) => {
  expect(setInYaml("f", before, keys, value)).toBe(after);
});

test.each([
  ["a: 1\n b: [\n", ["a"], 1, /f is not YAML: .* at line 1/],
  ["a: 1\n", ["a", "b"], 1, /\["a"\] is a number, which has no "b"/],
  ["a: &x {b: 1}\nc: *x\n", ["c", "b"], 2, /\["c"\] is the alias \*x/],
  ["a: &x {b: {c: 1}}\nd: {<<: *x}\n", ["d", "b", "e"], 2, /\["d","b"\] is inherited/],
  ["a: &x {b: 1}\nd: {<<: *x}\n", ["d", "b"], undefined, /\["d","b"\] is inherited/],
  ["a: &x 1\nc: *x\n", ["a"], undefined, /cannot be removed without/],
  ["a: !!str 1\n", ["a"], 2, /cannot be set without/],
  ["a: !!set {b}\n", ["a", "b"], 2, /cannot be set without/],
  ["a: 1\n---\na: 2\n", ["a"], 3, /holds 2 documents/],
])("%j at %j refuses %j", (before, keys, value, message) => {
  expect(() => setInYaml("f", before, keys, value)).toThrow(message);
});

test("one document of several is picked by its index", () => {
  expect(setInYaml("f", "a: 1\n---\na: 2\n", ["a"], 3, 1)).toBe("a: 1\n---\na: 3\n");
  expect(() => setInYaml("f", "a: 1\n", ["a"], 3, 1)).toThrow(/holds 1 document/);
});

test.each(["a: &x\n  <<: *x\n", "a: &x\n  b:\n    <<: [*x]\n"])(
  "%j, which inherits from itself, is refused",
  (text) => {
    expect(() => setInYaml("f", text, ["c"], 1)).toThrow("<<: *x is inside &x itself");
  },
);

test("the file then parses to the old value with that one change, and its own value changes nothing", () => {
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom("any", "any", "flow"),
    lineWidth: fc.constantFrom(0, 30),
    aliasDuplicateObjects: fc.constant(false),
  });
  const property = fc.property(edits({ withNull: true }), style, fc.boolean(), (edit, options, isCrlf) => {
    const printed = `# top\n${stringify(edit.document, options)}# end\n`;
    const text = isCrlf ? printed.replaceAll("\n", "\r\n") : printed;
    fc.pre(JSON.stringify(parse(text)) === JSON.stringify(edit.document));
    expect(setInYaml("f", text, edit.keys, edit.old)).toBe(text);
    const edited = setInYaml("f", text, edit.keys, edit.value);
    expect(parse(edited)).toEqual(edit.wanted);
    expect(edited).toMatch(/^# top\r?\n.*# end\r?\n$/s);
    expect(edited).not.toMatch(isCrlf ? /(?<!\r)\n/ : /\r/);
  });
  fc.assert(property, propertyRuns(150, 1_500));
});
