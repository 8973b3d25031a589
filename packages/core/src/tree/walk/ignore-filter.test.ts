import { propertyRuns } from "@vsh/testing";
import fc from "fast-check";
import ignore from "ignore";
import { expect, test } from "vitest";
import { MAX_IGNORE_FILTER_TEXTS } from "../../limits.js";
import { nameOf, parentOf } from "../../paths.js";
import { IgnoreFilter } from "./ignore-filter.js";

function mayMatch(rules, path) {
  const filter = new IgnoreFilter(rules);
  return filter.mayMatchName(nameOf(path)) || filter.mayMatchAllIn(parentOf(path));
}

test.each([
  ["src/index.ts", false],
  ["src/distance.ts", false],
  ["src/dist", true],
  ["a.log", true],
  ["a.pyc", true],
  ["Debug", true],
  ["web/.yarn/anything", true],
  ["keep.txt", false],
])("whether an ordinary file's rules are tried on %s is %s", (path, tried) => {
  const rules = ["/dist/", "*.log", "*.py[cod]", "[Dd]ebug/", "**/.yarn/*", "!keep.txt"];
  expect(mayMatch(rules, path)).toBe(tried);
});

test("with too many wildcards to tell, the rules are tried on everything", () => {
  const rules = Array.from({ length: MAX_IGNORE_FILTER_TEXTS + 1 }, (_, index) => `*.x${index}`);
  expect([mayMatch(rules.slice(1), "a"), mayMatch(rules, "a")]).toEqual([false, true]);
});

test("it passes over nothing that a rule matches", () => {
  const joined = (pieces, maxLength) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(""));
  const letters = ["a", "b", " ", "[", "]", "😀", "\\", "\r"];
  const rule = joined([...letters, "a", "/", "/", "*", "**", "?", "[ab]", "[!a]", "[a/]", "\ufeff"], 5);
  const names = [...letters, "ab", "ba", "a ", "a\r", "[a]", "*", "a😀"];
  const paths = names.flatMap((top) => [top, ...names.map((name) => `${top}/${name}`), `${top}/b/a`]);
  const property = fc.property(rule, (text) => {
    const matcher = ignore({ ignoreCase: false, allowRelativePaths: true }).add([text]);
    const isMatched = (path) => matcher.ignores(path) || matcher.ignores(`${path}/`);
    const matched = paths.filter((path) => isMatched(path) && !(parentOf(path) && isMatched(parentOf(path))));
    expect(matched.filter((path) => !mayMatch([text], path))).toEqual([]);
  });
  fc.assert(property, propertyRuns(1000));
});
