import { describe, expect, test, vi } from "vitest";
import { MAX_INSPECTED_BYTES, MAX_INSPECTED_LINES } from "../limits.js";
import { decide } from "../model/states.js";
import { judge } from "./engine.js";
import { evaluate } from "./evaluate.js";
import {
  create,
  findings,
  folder,
  many,
  modify,
  read,
  remove,
  rename,
  verdict,
  withRule,
} from "./fixtures/diffs.js";
import { resolvePolicy } from "./policy.js";

const huge = { size: MAX_INSPECTED_BYTES + 1 };
const ofTeam = async (changes, options) =>
  (await findings(changes, options)).filter(({ rule }) => rule === "team/rule");

test("findings are merged by rule and message, denials first, and a deny decides", async () => {
  const rule = { effect: "deny", check: ({ path }) => (path === "c" ? ["other", { paths: ["z"] }] : true) };
  const found = await findings([create("b"), remove("a"), create("c")], withRule(rule));
  expect(found).toEqual([
    { rule: "team/rule", effect: "deny", message: "m", paths: ["a", "b", "z"] },
    { rule: "team/rule", effect: "deny", message: "other", paths: ["c"] },
    { rule: "deletion", effect: "review", message: "A path is deleted.", paths: ["a"] },
  ]);
  expect([found, found.slice(2), []].map(decide)).toEqual(["denied", "pending_approval", "auto_approved"]);
});

test("a rule with paths sees a change by any of its names, and is not called for none", async () => {
  const checkAll = vi.fn(() => true);
  const options = {
    ...withRule({ paths: ["*.sql"], checkAll }),
    facts: { aliases: [{ path: "c", name: "c.sql" }] },
  };
  expect(await verdict([create("d")], options)).toEqual([]);
  expect(checkAll).not.toHaveBeenCalled();
  const [found] = await ofTeam([rename("db/a.sql", "b"), modify("c"), create("d")], options);
  expect(found.paths).toEqual(["b", "c", "c.sql", "db/a.sql"]);
});

test.each([
  ["throws", () => JSON.parse("hunter2"), "threw SyntaxError"],
  [
    "throws a value",
    () => {
      throw "hunter2";
    },
    "threw an error",
  ],
  ["is asynchronous", () => Promise.reject(new Error("hunter2")), "must be synchronous"],
  ...[0, "", [[true]], /hunter2/, { mesage: "hunter2" }, { effect: "allow" }, { paths: "a" }].map((value) => [
    `returns ${JSON.stringify(value)}`,
    () => value,
    "returned something",
  ]),
])("a rule that %s denies, is named and quotes nothing, whatever is waived", async (_, check, message) => {
  const onRuleError = vi.fn();
  const options = withRule({ check }, { allow: [{ rule: "team/rule", paths: ["**"] }] });
  const found = await findings([create("a")], { ...options, onRuleError });
  expect(found).toEqual([
    { rule: "team/rule", effect: "deny", message: expect.stringContaining(message), paths: ["a"] },
  ]);
  expect(JSON.stringify(found)).not.toContain("hunter2");
  expect(onRuleError).toHaveBeenCalledExactlyOnceWith("team/rule", expect.anything());
});

test("nothing that a rule can reach can be altered", async () => {
  const open = [];
  let visited = 0;
  const visit = (value, trail) => {
    if (typeof value !== "object" || value === null || [Object.prototype, Array.prototype].includes(value))
      return;
    visited++;
    if (!Object.isFrozen(value)) open.push(trail);
    const prototype = Object.getPrototypeOf(value);
    if (![Object.prototype, Array.prototype].includes(prototype) && !Object.isFrozen(prototype))
      open.push(`${trail}'s class`);
    const getters = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(
      ([key, { get }]) => get && key !== "__proto__",
    );
    for (const key of [...Object.keys(value), ...getters.map(([key]) => key)])
      visit(value[key], `${trail}.${key}`);
  };
  const facts = { aliases: [{ path: "a", name: "l" }], refusals: [{ rule: "protected-path", path: ".env" }] };
  const checkAll = (changes, facts) => void [visit(changes, "changes"), visit(facts, "facts")];
  const changes = [modify("a"), rename("b", "c"), remove("d")];
  expect(await ofTeam(changes, { ...withRule({ checkAll }), facts })).toEqual([]);
  expect(open).toEqual([]);
  expect(visited).toBeGreaterThan(30);
  expect(Object.isFrozen(changes[0])).toBe(false);
});

describe("content", () => {
  const looks = withRule({
    check: ({ addedLines }) => addedLines.map(({ number, text }) => `${number}:${text}`),
  });

  test("is given as text and lines, however it was saved, and read once for all rules", async () => {
    const spy = vi.fn(read);
    const saved = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
    const changes = [modify("a", saved("one\r\ntwo"), saved("one\r\nnew\r\ntwo\r\n"))];
    expect(await evaluate({ changes, read: spy }, looks)).toMatchObject([{ message: "2:new" }]);
    expect(spy).toHaveBeenCalledTimes(2);
  });

  test("of a file that is moved, deleted, or too large and only copied is not read", async () => {
    const spy = vi.fn(read);
    const changes = [
      rename("a", "b", huge),
      remove("c", huge),
      create("d", huge),
      remove("e", "\0"),
      modify("f", huge, huge, 0o600),
    ];
    const found = await evaluate({ changes, read: spy, facts: { copied: ["d"] } }, looks);
    expect(found.map(({ rule }) => rule)).toEqual(["deletion", "mode-change", "rename"]);
    expect(spy).not.toHaveBeenCalled();
  });

  test.each([
    ["too large to inspect", create("a", huge)],
    ["too large to inspect", create("a", "\n".repeat(MAX_INSPECTED_LINES + 1))],
    ["no longer available", create("a", { size: 1 })],
  ])("that is %s means review, even if the rule catches the error", async (reason, change) => {
    const check = (change) => {
      try {
        return change.addedLines.length === 0;
      } catch {
        return false;
      }
    };
    expect(await ofTeam([change], withRule({ effect: "deny", check }))).toEqual([
      { rule: "team/rule", effect: "review", message: `Not checked: content is ${reason}.`, paths: ["a"] },
    ]);
  });

  test("that is too large leaves all of a whole-diff rule's changes unchecked, not only the waived one", async () => {
    const checkAll = (changes) => changes.some(({ after }) => after.text === "bad");
    const options = withRule({ checkAll }, { allow: [{ rule: "team/rule", paths: ["a"] }] });
    expect(await ofTeam([create("a", huge), create("b", "bad")], options)).toMatchObject([{ paths: ["b"] }]);
  });

  test("that is protected never reaches a rule", async () => {
    expect(await verdict([modify(".env")], looks)).toEqual(["protected-path .env"]);
  });
});

describe("a waiver", () => {
  const allow = (rule, paths, more = {}) => ({ policy: { allow: [{ rule, paths }], ...more } });

  test("holds for its rule and its paths only", async () => {
    const changes = [remove("tmp/a"), remove("tmp/AGENTS.md"), remove("TMP/b")];
    expect(await verdict(changes, allow("deletion", ["tmp"]))).toEqual([
      "deletion TMP/b",
      "runs-code tmp/AGENTS.md",
    ]);
  });

  test("must cover both ends of a move, and a link's name and target", async () => {
    const moves = [rename("tmp/a", "tmp/b"), rename("src/c", "tmp/c")];
    expect(await verdict(moves, allow("rename", ["tmp"]))).toEqual(["rename src/c"]);
    const facts = { aliases: [{ path: "src/a", name: "tmp/a" }] };
    expect(await verdict([remove("src/a")], { ...allow("deletion", ["tmp"]), facts })).toEqual([
      "deletion src/a",
    ]);
  });

  test("of a rule about the whole diff must cover every change", async () => {
    const options = allow("large-change", ["gen"], { thresholds: { largeChangePaths: 1 } });
    expect(await verdict([create("gen/a"), create("gen/b")], options)).toEqual([]);
    expect(await verdict([create("gen/a"), create("b")], options)).toEqual(["large-change"]);
  });

  test("of every-change for a file covers the folders made for it", async () => {
    const options = allow("every-change", ["**/*.md"], { profile: "strict" });
    expect(await verdict([folder("create", "a"), create("a/b.md")], options)).toEqual([]);
  });
});

test("an undo is spared the size rules and no others", async () => {
  const facts = {
    refusals: [],
    read: [],
    aliases: [],
    blindlyReplaced: [],
    hardLinked: [],
    workspaceFiles: 1,
  };
  const subject = {
    changes: many(600, (index) => remove(`f${index}`)),
    facts,
    content: { pieces: (digest) => [read(digest)] },
  };
  const rules = async (options) => (await judge(resolvePolicy(), subject, options)).map(({ rule }) => rule);
  expect(await rules()).toEqual(["mass-deletion", "deletion", "large-change"]);
  expect(await rules({ skipSizeRules: true })).toEqual(["deletion"]);
});

test("the event loop turns while a slow rule works through a diff", async () => {
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  const check = () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    return turned;
  };
  expect(await verdict([create("a"), create("b")], withRule({ check }))).toContainEqual(
    expect.stringMatching(/ b$/),
  );
});
