import { readFiles, workspace } from "@vsh/testing";
import { expect, it } from "vitest";
import { vshInProcess } from "../fixtures/in-process.js";

const wordsAfter = (label, { stdout }) => new RegExp(`^${label} +vsh (.*)$`, "m").exec(stdout)[1].split(" ");

it("gives the policy's flags to vsh exec, and not to the program that mends the draft", async () => {
  const root = workspace();
  const exec = ["exec", "--runner", "copy", "--scope", "a", "--", "sh", "-c", "touch a; exit 1"];
  const mend = wordsAfter("To mend it:", await vshInProcess(root, exec));
  expect(mend.slice(3)).toEqual(["--runner", "copy", "--scope", "a", "--", "PROGRAM"]);
  expect((await vshInProcess(root, mend.with(-1, "true"))).stderr).toBe("");
});

it("offers the rest of denied work, where there is a rest and a rebase can keep it", async () => {
  const root = workspace();
  const preview = (code) => vshInProcess(root, ["preview", "--scope", "a", "-e", code]);
  const denied = await preview('vsh.write("a", "1"); vsh.write("b/c", "2")');
  const rest = await vshInProcess(root, wordsAfter("To keep the rest:", denied));
  await vshInProcess(root, wordsAfter("Next:", rest));
  expect(readFiles(root)).toEqual({ a: "1" });

  for (const code of ['vsh.write("b", "2")', 'vsh.append("a", "1"); vsh.write(".env", "")'])
    expect(await preview(code)).toMatchObject({ status: 3, stdout: expect.not.stringContaining("rebase") });
});
