import { readFiles } from "@vsh/testing";
import { isConfined } from "@vsh/testing/commands";
import { expect, test } from "vitest";
import { call, change, person, setUp } from "../fixtures/scripted.js";
import { agentTools } from "../index.js";

const FILES = { "a.txt": "old\n" };
const sh = (script, more) => ({ run: ["sh", "-c", script], ...more });
const commands = { test: sh("grep good a.txt || { echo not good; false; }"), lint: sh("true") };
const set = (word) => change(`vsh.write("a.txt", vsh.read("a.txt").replace(/\\w+/, "${word}"))`, "a.txt");
const run = (name, args, paths) => call("run_in_draft", { name, args, paths });
const autoApprove = { commands: isConfined ? [] : ["test", "lint", "shell"] };
const open = (answers, checks, more) =>
  setUp(FILES, answers, { runtime: { commands, checks }, person: person(), autoApprove, ...more });
const PASS = "The tests pass.";

test("edit, a failing test, a fix, one question and a tested commit", async () => {
  const ada = person();
  const t = await open([set("bad"), run("test"), set("good"), run("test"), PASS], ["test"], { person: ada });
  expect(await t.send("fix a.txt")).toMatchObject({
    outcome: "committed",
    status: 'Done: committed and verified "a.txt". The check "test" passed on the committed diff.',
    reply: PASS,
  });
  expect(t.results()[1]).toMatch(/exited with status 1[\s\S]*not good/);
  expect(ada.asked.map(({ receipt }) => receipt.checks[0].status)).toEqual(["passed"]);
  expect(t.events).toContainEqual({ type: "check", name: "test" });
});

test("a failed check goes to the model with its output", async () => {
  const t = await open([set("bad"), PASS, set("good"), PASS], ["test"]);
  expect(await t.send("fix a.txt")).toMatchObject({ outcome: "committed", reply: PASS });
  expect([t.notes()[0], t.shown()]).toEqual([expect.stringContaining("not good"), PASS]);
});

test("if the model leaves it failing the person decides, and a commit is then no pass", async () => {
  const t = await open([set("bad"), PASS, PASS, "I ran the tests."], ["lint", "test"]);
  expect(await t.send("fix a.txt")).toMatchObject({
    status: 'Done: committed and verified "a.txt". The check "test" FAILED on the committed diff.',
    reply: "I ran the tests.",
  });
});

test.each([
  ["a run on the draft", [set("good"), run("test")], [], /Not tested/],
  ["a check that is not the tests", [set("bad")], ["lint"], /"lint" passed/],
  ["a command line that the model chose", [run("shell", ["true # test"])], [], /on a copy/],
])("%s does not back a pass", async (_, steps, checks, status) => {
  const t = await open([...steps, PASS, PASS], checks);
  expect(await t.send("fix a.txt")).toMatchObject({
    replyReplaced: true,
    status: expect.stringMatching(status),
  });
});

test("nor does a check on work that is still waiting", async () => {
  const t = await open([set("good"), PASS, PASS], ["test"], { person: undefined });
  expect(await t.send("fix a.txt")).toMatchObject({ outcome: "pending_approval", replyReplaced: true });
});

test("with nothing changed, a run speaks of the workspace itself", async () => {
  const t = await open([run("lint"), "Lint passes.", run("test"), "The tests fail."], []);
  expect(await t.send("lint it")).toMatchObject({ outcome: "ran", reply: "Lint passes." });
  expect((await t.send("test it")).status).toBe(
    'NOT done: the command "test" exited with status 1. No files were changed.',
  );
});

test("what a command changes joins the draft only if it was declared", async () => {
  const line = ["echo good > a.txt"];
  const t = await open([run("shell", line), run("shell", line, ["a.txt"]), "I updated a.txt."], ["test"]);
  expect(await t.send("fix a.txt")).toMatchObject({ outcome: "committed", replyReplaced: false });
  expect(t.results()[0]).toMatch(/nothing that it wrote is kept.*not declared: "a.txt"/);
  expect(readFiles(t.root)).toEqual({ "a.txt": "good\n" });
});

test("one check's pass hides neither another command's failure nor a call that could not start", async () => {
  const t = await open([set("bad"), run("test"), "There.", run("shell", ["a", "b"]), "There."], ["lint"]);
  expect((await t.send("fix a.txt")).status).toMatch(/^NOT done: the command "test" exited.*"lint" passed/);
  expect((await t.send("run it")).outcome).toBe("failed");
});

test("the tools alone keep work that fails its check in a draft, for the next change to mend", async () => {
  const { runtime, root } = await open([], ["test"]);
  const kit = agentTools({ runtime, person: person(), request: "fix a.txt" });
  const send = ({ input }) => kit.tools.change_files.execute(input, {});
  expect(await send(set("bad"))).toMatch(/^NOT done[\s\S]*not good/);
  expect([(await kit.report()).outcome, kit.unbackedClaim(PASS)]).toEqual(["pending_approval", PASS]);
  expect(await send(change('vsh.replace("a.txt", "bad", "good")', "a.txt"))).toMatch(/^Committed/);
  expect([(await kit.report()).outcome, kit.unbackedClaim(PASS)]).toEqual(["committed", undefined]);
  expect(readFiles(root)).toEqual({ "a.txt": "good\n" });
});

test("a command with the network needs approval", async () => {
  const ada = person(false);
  const runtime = { commands: { install: sh("true", { network: true }) } };
  const t = await setUp(FILES, [run("install"), "I could not."], { runtime, person: ada });
  expect((await t.send("install")).outcome).toBe("rejected");
  expect(ada.asked).toMatchObject([{ kind: "command", name: "install" }]);
});

test("so does one whose runner is no sandbox", async () => {
  const runner = () => ({ name: "open", confined: false, probe() {}, run() {}, folderFor: () => "/nowhere" });
  const t = await setUp(FILES, [run("lint"), "I could not."], { runtime: { commands, runner } });
  expect((await t.send("lint it")).outcome).toBe("denied");
});
