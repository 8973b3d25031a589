import { readdirSync } from "node:fs";
import { fingerprint, workspace } from "@vsh/testing";
import { vsh, vshJson } from "@vsh/testing/cli";
import { expect, test } from "vitest";
import { vshInProcess } from "../fixtures/in-process.js";

const config = JSON.stringify({
  policy: {
    packs: ["dependencies"],
    thresholds: { largeChangePaths: 7 },
    deny: [{ paths: ["LICENSE"], message: "Ask \u001b[31mlegal." }],
    allow: [{ rule: "deletion", paths: ["tmp"] }],
  },
});

test("policy prints each rule under its source", async () => {
  const { status, stdout } = await vsh(workspace({ "c.json": config }), [
    "policy",
    "--config",
    "c.json",
    "--scope",
    "src",
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain("Profile balanced\n  largeChangePaths is 7 (config c.json)\nScope src\n");
  expect(stdout).toMatch(/Rules: built-in\n.*large-change: More than 7 paths/s);
  expect(stdout).toContain(
    "Rules: config c.json\n  deny   denied-path: Ask \\x1b[31mlegal.\n         for LICENSE",
  );
  expect(stdout).toContain("Rules: pack dependencies 1.0.0\n  review dependencies/install-script");
  expect(stdout).toMatch(/Protected\n.*\.env.*\.\/c\.json.*Waived\n {2}deletion for tmp/s);
});

test.each([
  ["a.txt", "read allowed, edit allowed, delete review"],
  ["tmp/a.bin", "read allowed, edit allowed, delete allowed"],
  ["LICENSE", "read allowed, edit denied, delete denied"],
  ["notes", "read denied, edit denied, delete review"],
  ["app", "list allowed, add a file allowed, delete denied"],
  ["yarn.lock", "create review"],
  ["../elsewhere", "any use denied"],
])("policy explain %s, leaving no trace", async (path, outcomes) => {
  const files = {
    "a.txt": "a\n",
    "tmp/a.bin": "\0",
    LICENSE: "l\n",
    "app/.env": "hunter2",
    notes: { link: "app/.env" },
  };
  const root = workspace({ ...files, "c.json": config });
  const before = fingerprint(root);
  const { stdout } = await vshInProcess(root, ["policy", "explain", path, "--config", "c.json", "--json"]);
  const report = JSON.parse(stdout);
  expect(report.actions.map(({ action, outcome }) => `${action} ${outcome}`).join(", ")).toBe(outcomes);
  expect(JSON.stringify(report)).not.toContain("hunter2");
  expect(fingerprint(root)).toEqual(before);
});

test("policy explain gives a person the reason, and leaves nothing waiting", async () => {
  const root = workspace({ "AGENTS.md": "a\n" });
  const { stdout } = await vsh(root, ["policy", "explain", "AGENTS.md"]);
  expect(stdout).toContain("read: allowed\n\nedit: needs review\n  review runs-code: Instructions");
  expect((await vshJson(root, "list", "--all")).items).toEqual([]);
});

test("policy test says why an example failed, and which rules have none", async () => {
  const root = workspace({
    "p.mjs": `const rule = (id, check, fires) => ({ id, effect: "deny", message: "m", check,
        examples: fires === undefined ? [] : [{ name: "e", after: { a: "a" }, fires }] });
      export default { name: "p", rules: [rule("good", () => true, true), rule("deaf", () => false, true),
        rule("loud", () => "no", false), rule("throws", (change) => change.before.text, true), rule("bare", () => true)] }`,
  });
  const { status, stdout } = await vsh(root, ["policy", "test", "./p.mjs"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^ok {3}p\/good: e\nFAIL p\/deaf: e\n +It should fire.*\nFAIL p\/loud: e\n +It should not fire: no\n/,
  );
  expect(stdout).toMatch(
    /FAIL p\/throws: e\n +TypeError.*\n.*p\.mjs:4.*\nnone p\/bare has no examples\n\n4 examples, 3 failed\n$/,
  );
  expect(await vshJson(root, "policy", "test", "--pack", "generated")).toMatchObject({
    status: 0,
    failed: 0,
  });
});

test("policy test takes the trusted vsh.json's packs only when no pack is named", async () => {
  const root = workspace({ "vsh.json": '{ "policy": { "packs": ["generated"] } }' });
  const env = { HOME: workspace() };
  const packsTested = async (...words) => {
    const { stdout } = await vshInProcess(root, ["policy", "test", "--json", ...words], { env });
    return [...new Set(JSON.parse(stdout).examples.map(({ rule }) => rule.split("/")[0]))];
  };
  await vshInProcess(root, ["trust"], { env });
  expect(await packsTested()).toEqual(["generated"]);
  expect(await packsTested("infrastructure")).toEqual(["infrastructure"]);
  expect(await packsTested("infrastructure", "--config", "vsh.json")).toEqual([
    "generated",
    "infrastructure",
  ]);
});

test.each([
  [["explian", "a"], "Did you mean explain?"],
  [["explain"], "Give one path"],
  [["test"], "Name a pack"],
  [["test", "./p.mjs"], "nothing to test"],
  [["--scope", "/src"], "relative to the workspace"],
])("policy %j is a usage error", async (words, message) => {
  const { status, stderr } = await vshInProcess(workspace({ "p.mjs": 'export default { name: "p" }' }), [
    "policy",
    ...words,
  ]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
});

test("policy refuses a missing workspace, and leaves nothing in one that exists", async () => {
  const root = workspace();
  const missing = await vsh(root, ["policy", "--workspace", "nowhere"]);
  expect(missing).toMatchObject({ status: 2, stderr: expect.stringContaining("nowhere") });
  expect([(await vsh(root, ["policy"])).status, readdirSync(root)]).toEqual([0, []]);
});
