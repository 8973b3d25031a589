import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { fingerprint, workspace, writeFiles } from "@vsh/testing";
import { start, VSH_BIN, vsh, vshJson } from "@vsh/testing/cli";
import { expect, it, onTestFinished } from "vitest";
import { vshInProcess } from "./fixtures/in-process.js";

const FILES = {
  "a.txt": "one\n",
  "bad.json": '{\n "a": 1,\n}',
  "image.png": Buffer.of(0x89, 0, 1),
  "dir/x": "",
};
const WRITE = 'vsh.append("a.txt", "x")';

it.each([
  [["comit"], 'Unknown command "comit". Did you mean commit?'],
  [["--workspace", "."], "Give a command"],
  [["run", "-e", WRITE, "--polcy", "strict"], "Unknown flag --polcy. Did you mean --policy?"],
  [["run", "-e", WRITE, "--policy", "lax"], /lax.*balanced|balanced.*lax/],
  [["run", "-e", WRITE, "--policy", ""], "--policy is empty"],
  [["run", "-e", WRITE, "--pack", "nonesuch"], "nonesuch"],
  [["run", "-e", WRITE, "--config", "bad.json"], "bad.json"],
  [["run", "-e", WRITE, "--workspace", "nowhere"], "nowhere"],
  [["run", "-e", WRITE, "--workspace", "a.txt"], "a.txt"],
  [["run", "-e", WRITE, "--workspace", ""], "--workspace is empty"],
  [["run", "-e", WRITE, "--max-duration-ms", "0"], "--max-duration-ms must be a positive whole number"],
  [["run", "-e", WRITE, "--input", "{a:1}"], "--input is not JSON"],
  [["run", "-e", WRITE, "--input", "@bad.json"], /"bad.json" is not JSON.*line 3/],
  [["run", "-e", WRITE, "--input", "@/dev/zero"], "far larger than --max-input-bytes allows"],
  [["run", "-e", WRITE, "a.txt"], "Give one program"],
  [["run"], "Give one program"],
  [["run", "-", "--input", "@-"], "cannot both come from standard input"],
  [["run", "gone\n.js"], 'Cannot read the program "gone\\n.js": no such file'],
  [["run", "dir"], "it is a folder"],
  [["run", "image.png"], "it is binary"],
  [["commit"], "Usage: vsh commit ID"],
  [["commit", "ab", "cd"], 'Unexpected argument "cd"'],
  [["commit", "abc123"], "There is no transaction abc123"],
  [["show", "../x"], "not a transaction id"],
  [["review"], "needs a terminal"],
  [["recover", "--workspace", "nowhere"], "nowhere"],
])("answers %j with one line, and changes nothing", async (args, cause) => {
  const root = workspace(FILES);
  const before = fingerprint(root);
  const { status, stdout, stderr } = await vshInProcess(root, args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: .+\n$/);
  expect(stderr).toMatch(cause);
  expect(fingerprint(root)).toEqual(before);
});

it("reports even an unknown flag as JSON when asked", async () => {
  expect(await vshJson(workspace(), "list", "--nope")).toEqual({
    status: 2,
    error: { code: "invalid_argument", message: "Unknown flag --nope." },
  });
});

it("names the way out of a damaged store", async () => {
  const root = workspace(FILES);
  await vsh(root, ["preview", "-e", WRITE]);
  writeFiles(root, { ".vsh/store.sqlite": "not a database".repeat(100) });
  const { status, stderr } = await vsh(root, ["list"]);
  expect([status, stderr]).toEqual([6, expect.stringMatching(/^error: .*damaged.*move .*\.vsh away\.\n$/)]);
});

// Root may write anywhere, unless it gives up the capability that lets it.
const unprivileged = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : ["env"];
const canObeyModes = spawnSync(unprivileged[0], [...unprivileged.slice(1), "true"]).status === 0;

it.runIf(canObeyModes)("reads a read-only folder, and says why it cannot keep a change there", async () => {
  const root = workspace(FILES);
  fs.chmodSync(root, 0o555);
  onTestFinished(() => fs.chmodSync(root, 0o755));
  const before = fingerprint(root);
  const run = (code) => start(root, [...unprivileged, process.execPath, VSH_BIN, "run", "-e", code]).finished;
  expect((await run('vsh.read("a.txt")')).status).toBe(0);
  const { status, stderr } = await run('vsh.append("dir/x", "x")');
  expect([status, stderr]).toEqual([
    6,
    expect.stringMatching(/^error: .*(permission denied|read-only).*\n$/i),
  ]);
  expect(fingerprint(root)).toEqual(before);
});
