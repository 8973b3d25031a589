import { propertyRuns } from "@vsh/testing";
import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { expect, test } from "vitest";
import { edits } from "./fixtures/edits.js";
import { setInToml } from "./toml.js";

test.each([
  ["a = 'x'  # one\n", ["a"], "y", "a = 'y'  # one\n"],
  ["a = 'x'\n", ["a"], "it's", 'a = "it\'s"\n'],
  ["a = 1.0\nb = 1_000\n", [], { a: 1, b: 1000 }, "a = 1.0\nb = 1_000\n"],
  ["a = 1.5\n", ["a"], 2, "a = 2.0\n"],
  ["a = 2020-01-02\n", ["a"], "2021-03-04", "a = 2021-03-04\n"],
  ["a = 2020-01-02\n", ["a"], "soon", 'a = "soon"\n'],
  ["a = 1\r\n", ["a"], "x\ny", 'a = """\r\nx\r\ny"""\r\n'],
  ["[t]\n  a=1 # one\n\n# u\n[u]\n", ["t", "b c"], true, '[t]\n  a=1 # one\n  "b c"=true\n\n# u\n[u]\n'],
  ["# t\n[t]\n", ["a"], 1, "a = 1\n\n# t\n[t]\n"],
  ["[t] # none", ["t", "a"], 1, "[t] # none\na = 1"],
  ["t.a = 1\nb = 2\n", ["t", "c"], 3, "t.a = 1\nt.c = 3\nb = 2\n"],
  ["[t.u]\na = 1\n", ["t", "b"], 2, "[t.u]\na = 1\n\n[t]\nb = 2\n"],
  ["[t]\na = 1\n\n[z]\n", ["t", "u", "b"], 2, "[t]\na = 1\n\n[t.u]\nb = 2\n\n[z]\n"],
  ['[deps]\na = "1"\n', ["deps", "b"], { version: "2" }, '[deps]\na = "1"\nb = { version = "2" }\n'],
  ["a = { b = 1 }\n", ["a", "c"], [2], "a = { b = 1, c = [2] }\n"],
  ["l = [\n  'a', # one\n  'c',\n]\n", ["l"], ["a", "b", "c"], "l = [\n  'a', # one\n  'b',\n  'c',\n]\n"],
  ["[[b]]\nn = 1\n[b.x]\n\n[z]\n", ["b", -1], { n: 2 }, "[[b]]\nn = 1\n[b.x]\n\n[[b]]\nn = 2\n\n[z]\n"],
  ["[[b]]\nn = 1\n\n[[b]]\nn = 2\n", ["b", 1, "n"], 3, "[[b]]\nn = 1\n\n[[b]]\nn = 3\n"],
  ["[[b]]\nn = 1\n\n[[b]]\nn = 2\n", ["b", 0], undefined, "[[b]]\nn = 2\n"],
  ["[a]\nx = 1\n\n[t.u]\nb = 2\n\n[z]\n", ["t", "u"], undefined, "[a]\nx = 1\n\n[z]\n"],
  ["[t]\na = 1 # one\nb = 2\n", ["t"], {}, "[t]\n"],
  ["[t]\n404 = 1\n200 = 2\n", ["t", "a"], 3, "[t]\n404 = 1\n200 = 2\na = 3\n"],
  ["t = { b = 1, 200 = 2 }\n", ["t", "a"], 3, "t = { b = 1, 200 = 2, a = 3 }\n"],
  ["", ["t", "a"], 1, "[t]\na = 1\n"],
  ["a = 1\n", ["__proto__", "b"], 2, "a = 1\n\n[__proto__]\nb = 2\n"],
])("%j at %j takes %j", (before, keys, value, after) => {
  expect(setInToml("f", before, keys, value)).toBe(after);
});

test.each([
  ["a = 1\nb = \n", ["a"], 2, /f is not TOML: .* at line 2/],
  ["a = 1\n", ["a", "b"], 1, /\["a"\] is a number, which has no "b"/],
  ["[[b]]\n", ["b", -1], 1, /\[\[b\]\] can hold only tables/],
  ["a = 1\n", [], 1, /top value of a TOML file is a table/],
])("%j at %j refuses %j", (before, keys, value, message) => {
  expect(() => setInToml("f", before, keys, value)).toThrow(message);
});

test("another parser then reads the old value with that one change, and its own value changes nothing", () => {
  /** A table that only its members implied goes with the last of them. */
  const withoutEmpty = (value) =>
    JSON.parse(JSON.stringify(value), (key, member) =>
      key && /^(\{\}|\[\])$/.test(JSON.stringify(member)) ? undefined : member,
    );
  const property = fc.property(edits({ withNull: false }), ({ document, keys, old, value, wanted }) => {
    const text = `${stringify(document)}\n# end\n`;
    expect(setInToml("f", text, keys, old)).toBe(text);
    let edited;
    try {
      edited = setInToml("f", text, keys, value);
    } catch (error) {
      return void expect(error.message).toMatch(/can hold only tables/);
    }
    if (value === undefined) expect(withoutEmpty(parse(edited))).toEqual(withoutEmpty(wanted));
    else expect(parse(edited)).toEqual(wanted);
    expect(edited).toContain("# end");
  });
  fc.assert(property, propertyRuns(200, 2_000));
});
