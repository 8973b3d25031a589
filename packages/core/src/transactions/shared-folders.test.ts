import { readFiles, writeFiles } from "@vsh/testing";
import { accept } from "@vsh/testing/runtime";
import { expect, test } from "vitest";
import { openDrafts } from "./fixtures/drafts.js";

test.each([
  [(name) => `vsh.write("out/deep/${name}", "${name}")`],
  [(name) => `vsh.mkdir("out/deep"); vsh.write("out/deep/${name}", "${name}")`],
  [
    (name) =>
      `fs.mkdirSync("out/deep", { recursive: true }); fs.writeFileSync("out/deep/${name}", "${name}")`,
  ],
  [(name) => `vsh.write("${name}", "${name}"); vsh.move("${name}", "out/deep/${name}")`],
])("two proposals may make the same folder, and either can be undone alone: %#", async (programFor) => {
  for (const [undone, kept] of ["ab", "ba"]) {
    const { runtime, root, steps } = await openDrafts({ z: "z" });
    const made = {
      a: await steps(programFor("a")),
      b: await steps(`${programFor("b")}; vsh.append("z", "!")`),
    };
    for (const receipt of Object.values(made)) await accept(runtime, receipt);
    await accept(runtime, await runtime.undo(made[undone].transaction));
    expect(readFiles(root)).toEqual({ [`out/deep/${kept}`]: kept, z: kept === "b" ? "z!" : "z" });
  }
});

test("a folder that is there already leaves nothing to write", async () => {
  const { runtime, root, steps } = await openDrafts();
  const { transaction } = await steps(`vsh.mkdir("out")`);
  writeFiles(root, { "out/theirs": "" });
  expect((await runtime.commit(transaction)).commit.verifiedPaths).toBe(0);
  await expect(runtime.undo(transaction)).rejects.toMatchObject({
    code: "stale",
    message: expect.stringContaining("nothing left to undo"),
    paths: [],
  });
});

test.each([
  ["it wrote the same file", `vsh.write("out/b", "")`, ["out/b"]],
  ["it asked whether the folder exists", `if (!vsh.exists("out")) vsh.write("out/a", "")`, ["out"]],
  [
    "it asked about the other file",
    `vsh.write("out/a", ""); vsh.write("c", "" + vsh.exists("out/b"))`,
    ["out/b"],
  ],
  ["it listed the folder", `vsh.write("out/a", ""); vsh.write("c", "" + vsh.list("out").length)`, ["out/b"]],
  ["the folder was to be private", `fs.mkdirSync("out", { mode: 0o700 }); vsh.write("out/a", "")`, ["out"]],
])("it is still stale if %s", async (_name, program, paths) => {
  const { runtime, root, steps } = await openDrafts();
  const { transaction } = await steps(program);
  writeFiles(root, { "out/b": "theirs" });
  expect((await runtime.check(transaction)).paths).toEqual(paths);
});
