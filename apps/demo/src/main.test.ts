import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint, readFiles, workspace } from "@vsh/testing";
import { hasBubblewrap, withoutBubblewrap } from "@vsh/testing/services";
import { expect, it } from "vitest";

const repository = path.resolve(fileURLToPath(new URL("../../..", import.meta.url)));

/**
 * Types a line in a shell. The tests run after the build, and a second build would rewrite files under the
 * other tests, so `npx` is a stand-in that is as noisy as the real one and reads all of its input.
 */
function type(line, { cwd = repository, env = {}, input = "", buildStatus = 0 } = {}) {
  const content = `#!/bin/sh\ncat >/dev/null\necho "build noise: $*"\nexit ${buildStatus}\n`;
  const PATH = workspace({ npx: { content, mode: 0o755 } }) + path.delimiter + process.env.PATH;
  return spawnSync(line, {
    shell: true,
    cwd,
    input,
    env: { ...process.env, PATH, ...env },
    encoding: "utf8",
  });
}

const STORY = [
  "+export const tenPercentOff",
  "1990 == 1800",
  "Check test FAILED",
  "checkout.js  price.js  tax.js",
  "in 2 steps",
  "is stale",
  "read back and verified",
  "Check test passed",
  "2 items: $17.49",
  "It undoes",
  "checkout.js  price.js  tax.js",
  "2 items: $19.43",
  "protected-path",
  "Denied",
  "npm start -- --help",
];

function expectStory(stdout) {
  STORY.reduce((rest, step) => {
    expect(rest).toContain(step);
    return rest.slice(rest.indexOf(step));
  }, stdout);
}

it("shows a task from its draft to its undo, and leaves nothing behind", () => {
  const sample = path.join(repository, "apps/demo/sample");
  const before = fingerprint(sample);
  const [scratch, mine, home] = [workspace(), workspace(), workspace()];
  const env = { TMPDIR: scratch, VSH_WORKSPACE_ROOT: mine, HOME: home };
  const { status, stdout } = type("npm start", { env });
  expect(status, stdout).toBe(0);
  expectStory(stdout);
  expect(stdout).not.toMatch(/not-for-agents|build noise/);
  expect(fingerprint(sample)).toEqual(before);
  expect([
    ...fs.readdirSync(scratch).filter((name) => name.startsWith("vsh")),
    ...fs.readdirSync(mine),
    ...fs.readdirSync(home).filter((name) => name !== ".npm"),
  ]).toEqual([]);
});

// Where there is none, the test above has shown this.
it.skipIf(!hasBubblewrap())("uses the copy runner where there is no bubblewrap, and says so", () => {
  const { status, stdout } = type(withoutBubblewrap(["npm", "start"]).join(" "));
  expect(status, stdout).toBe(0);
  expect(stdout).toContain("in a copy of the project, with no sandbox");
  expectStory(stdout);
});

it("runs vsh where it was typed, with its input, its output and its exit code", () => {
  const cwd = workspace({ "in.json": '"typed here"' });
  const line = `npm --prefix '${repository}' start --silent -- preview - --input @in.json --policy strict --json`;
  const { status, stdout } = type(line, { cwd, input: 'vsh.write("a.txt", input); input' });
  expect([status, JSON.parse(stdout).result]).toEqual([4, "typed here"]);
});

it.each([
  ["the repository", () => repository],
  ["another folder", () => workspace()],
])("prints a next command that works when typed in %s", (_, folder) => {
  const [cwd, root] = [folder(), workspace()];
  const line = `npm --prefix '${repository}' start -- preview --workspace '${root}' -e 'vsh.write("a", "1")'`;
  const next = /^Next: (npm .*)$/m.exec(type(line, { cwd }).stdout)[1];
  expect(type(next, { cwd }).status).toBe(0);
  expect(readFiles(root)).toEqual({ a: "1" });
});

it("shows the build's output when the build fails", () => {
  const { status, stdout, stderr } = type("npm start --silent -- list", { buildStatus: 1 });
  expect([status, stdout]).toEqual([6, ""]);
  expect(stderr).toMatch(/build noise: --yes pnpm@.* turbo run build/);
});
