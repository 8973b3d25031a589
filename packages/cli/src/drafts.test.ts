import fs from "node:fs";
import path from "node:path";
import { workspace, writeFiles } from "@vsh/testing";
import { vsh, vshJson, vshOnTerminal } from "@vsh/testing/cli";
import { expect, it } from "vitest";

const LINES = "1\n2\n3\n4\n5\n6\n7\n";
const read = (root, name) => fs.readFileSync(path.join(root, name), "utf8");
const idOf = async (root, ...args) => (await vshJson(root, ...args)).transaction.slice(0, 12);
const text = async (root, ...args) => (await vsh(root, args)).stdout;

it("builds a draft in two languages, shows its steps, sends it back, and commits it as one", async () => {
  const root = workspace();
  const first = await idOf(root, "preview", "-e", 'vsh.write("a", "one\\n")', "--intent", "Begin");
  const second = await idOf(
    root,
    "preview",
    "--base",
    first,
    "--language",
    "python",
    "-e",
    'open("b", "w").write("two\\n")',
  );
  expect(await text(root, "show", second)).toMatch(
    /1 {2}\w{12}.*program by agent.*: Begin\n +2 .*python.*\+one.*\+two.*in 2 steps/s,
  );
  for (const part of [
    ["--step", "2"],
    ["--since", first],
  ]) {
    expect((await text(root, "show", second, ...part)).match(/^\+.*/gm)).toEqual(["+two"]);
  }
  expect(await text(root, "show", first)).toContain(`The draft: vsh show ${second}`);
  expect(await text(root, "list")).toMatch(new RegExp(`INTENT\\n${second} .*\\n  2 steps; a, b\\n$`));

  expect(await text(root, "list", "--path", "b", "--text", "begin")).toContain(second);
  expect(await text(root, "list", "--path", "c")).toContain("Nothing that is waiting matches");

  const sentBack = await vsh(root, [
    "request-changes",
    second,
    "--comment",
    "Louder",
    "--line",
    "b:1:Here: too",
  ]);
  expect(sentBack).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Needs revision.*: Louder\n +b:1: Here: too/s),
  });
  const third = await vshJson(root, "run", "--base", first, "-e", 'vsh.replace("b", "two", "TWO")');
  expect(third).toMatchObject({ status: 4, state: "pending_approval", steps: 3 });
  await vsh(root, ["approve", third.transaction]);
  expect((await vsh(root, ["commit", third.transaction])).status).toBe(0);
  expect([read(root, "a"), read(root, "b")]).toEqual(["one\n", "TWO\n"]);
});

it("marks stale work, refuses to approve it, and rebases what does not overlap", async () => {
  const root = workspace({ a: LINES, b: LINES });
  const id = await idOf(root, "preview", "-e", 'vsh.replace("a", "1", "one"); vsh.replace("b", "1", "one")');
  writeFiles(root, { a: LINES.replace("7", "seven"), b: LINES.replace("1", "uno") });
  expect(await text(root, "list")).toContain("STALE; a, b");
  expect(await vsh(root, ["approve", id])).toMatchObject({
    status: 5,
    stderr: expect.stringContaining(`vsh rebase ${id}`),
  });
  expect(await vsh(root, ["rebase", id])).toMatchObject({
    status: 5,
    stderr: expect.stringContaining(`vsh rebase ${id} --drop=b`),
  });

  const rebased = await idOf(root, "rebase", id, "--drop=b");
  expect(await text(root, "commit", rebased)).toMatch(/asked for this; agent wrote the work/);
  expect(read(root, "a")).toBe("one\n2\n3\n4\n5\n6\nseven\n");
});

it("offers the latest commit to undo, and the ways past a later edit", async () => {
  const root = workspace({ a: LINES });
  const older = await idOf(root, "run", "--intent", "Spell it", "-e", 'vsh.replace("a", "1", "one")');
  await idOf(root, "run", "-e", 'vsh.write("b", "")');
  const terminal = vshOnTerminal(root, ["undo"]);
  await terminal.answer("Undo it?", "y\n");
  expect((await terminal.finished).status).toBe(0);
  expect(fs.existsSync(path.join(root, "b"))).toBe(false);
  expect(await vsh(root, ["undo"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`: "Spell it". To undo it: vsh undo ${older}`),
  });

  writeFiles(root, { a: read(root, "a").replace("7", "seven") });
  expect(await vsh(root, ["undo", older])).toMatchObject({
    status: 5,
    stderr: expect.stringContaining("--conflicts merge"),
  });
  expect((await vsh(root, ["undo", older, "--conflicts", "merge"])).status).toBe(0);
  expect(read(root, "a")).toBe(LINES.replace("7", "seven"));
});

it("offers no way past an undo that has nothing left to do", async () => {
  const root = workspace();
  const id = await idOf(root, "run", "-e", 'vsh.write("a", "a")');
  writeFiles(root, { a: null });
  const { status, stderr } = await vsh(root, ["undo", id, "--conflicts", "merge"]);
  expect([status, stderr]).toEqual([5, expect.stringContaining("nothing left to undo")]);
  expect(stderr).not.toContain("overwrite");
});

it("names what a pick needs before it narrows, and takes nothing else", async () => {
  const root = workspace({ d: "a file" });
  const id = await idOf(
    root,
    "preview",
    "-e",
    'vsh.remove("d"); vsh.write("d/a", "a"); vsh.write("d/b", "b")',
  );
  const terminal = vshOnTerminal(root, ["narrow", id, "d/a"]);
  await terminal.answer("also needs\n  d: ", "");
  await terminal.answer("Keep them too?", "n\n");
  await terminal.finished;

  const { changes, needed } = await vshJson(root, "narrow", id, "d", "d/a", "--exact");
  expect([changes.map((change) => change.path), needed]).toEqual([["d", "d", "d/a"], []]);
});
