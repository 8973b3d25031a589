import { scratchCopy } from "@vsh/runner";
import { readFiles, workspace } from "@vsh/testing";
import { describe, expect, test, vi } from "vitest";
import { callIn, openTool } from "./fixtures/tool.js";
import { createTool, createTools } from "./tool.js";

const files = { sum: "3\n" };
/** Reports in the middle of 2,000 lines, as `node --test` does. */
const TEST = `seq -f 'ok %g' 1000; grep -qx 3 sum || { echo 'not ok - adds'; echo "  actual: $(head -1 sum)"; bad=1; }
seq -f 'ok %g' 1001 2000; echo finished; exit \${bad:-0}`;
const commands = {
  test: { run: ["sh", "-c", TEST], description: "the unit tests" },
  shell: { run: ["sh", "-c"], args: "one" },
};
const open = (checks = [], options = {}) =>
  openTool(files, { ...options, host: { runner: scratchCopy({ folder: workspace() }), commands, checks } });
const breakIt = `vsh.replace("sum", "3", "4")`;

async function readOn(call, reply) {
  const pages = [];
  for (let next = callIn(reply.cut.find((note) => note.includes("read on"))); next; ) {
    const page = await call(next);
    pages.push(page.output);
    next = page.cursor && callIn(page.next);
  }
  return pages.join("\n");
}

describe("vsh_exec", () => {
  test("is offered only with commands, which it lists", async () => {
    const { runtime, execTool } = await open(["test"]);
    expect(execTool.description).toMatch(
      /^- test \(no args.*a check\): the unit tests\n- shell \(args: exactly one/m,
    );
    expect(JSON.stringify(createTool(runtime))).not.toContain("vsh_exec");
    expect(createTools((await openTool()).runtime).map(({ name }) => name)).toEqual(["vsh_run"]);
  });

  test("gives a notice in full once in a task, and keeps it in the JSON", async () => {
    const { call, exec } = await open();
    const { transaction: base } = await call({ code: `vsh.write("a", "")` });
    const cache = { command: "shell", args: ["mkdir -p __pycache__; echo $$ > __pycache__/a"] };
    const inFull = /^Notice: Ignored paths and caches.*__pycache__/m;
    expect((await exec({ ...cache, base })).text).toMatch(inFull);
    const again = await exec({ ...cache, base });
    expect(again.text.match(/^Notice.*/gm)).toEqual([
      "Notices as before, nothing new: Ignored paths and caches are no part of the diff.",
    ]);
    expect(again.notices).toEqual([expect.stringContaining("__pycache__")]);
    expect((await exec(cache)).text).toMatch(inFull);
  });

  test("runs on the draft, shows the failure, and pages the rest", async () => {
    const { call, exec } = await open();
    const { transaction: base } = await call({ code: breakIt });
    const reply = await exec({ command: "test", base });
    expect(reply.text).toMatch(
      /^Workspace NOT.*test FAILED with exit code 1.*not ok - adds\n {2}actual: 4.*finished/s,
    );
    expect([reply.isError, reply.next]).toEqual([true, expect.stringContaining(`"base": "${base}"`)]);
    expect(await readOn(call, reply)).toMatch(/ok 999\nok 1000\nnot ok.*ok 1001\n.*ok 2000\nfinished$/s);

    const without = await exec({ command: "test" });
    expect([without.isError, without.notes]).toEqual([false, [expect.stringContaining(base)]]);
  });

  test("makes what it changed a step, and takes its one argument as plain text", async () => {
    const { call, exec, root } = await open();
    const step = await exec({ command: "shell", args: "[ -f sum ] && echo made > new" });
    expect([step.status, readFiles(root)]).toEqual([
      expect.stringMatching(/^Workspace NOT.*succeeded and changed/),
      files,
    ]);
    expect((await call(callIn(step.next))).status).toMatch(/^Workspace CHANGED.*tested nothing/);
    expect(readFiles(root)).toEqual({ ...files, new: "made\n" });
  });

  test.each([
    [{ command: "rm" }, /test.*shell/],
    [{ command: { run: ["true"] } }, /expected string/],
    [{ command: "test", args: ["x"] }, /argument/],
    [{ command: "shell", args: ["true"], network: true }, /Unknown: network/],
  ])("refuses %j", async (args, message) => {
    const { failure } = await (await open()).exec(args);
    expect(failure).toEqual({ code: "invalid_argument", message: expect.stringMatching(message) });
  });

  test("reports its output as progress, and stops when cancelled", async () => {
    const controller = new AbortController();
    const onProgress = (message) => message === "shell: started" && controller.abort();
    const { exec } = await open();
    const reply = await exec(
      { command: "shell", args: ["echo started; sleep 600"] },
      { signal: controller.signal, onProgress },
    );
    expect(reply.status).toContain("was cancelled");
  });
});

describe("a commit with checks", () => {
  test("sends a failure back before anyone is asked, and names what passed", async () => {
    const { call, root } = await open(["test"], { policy: "strict" });
    const review = vi.fn((receipt, runtime) =>
      runtime.approve(receipt.transaction, { principal: "reviewer" }),
    );
    const failing = await call({ code: breakIt, mode: "commit" }, { review });
    expect(failing.text).toMatch(/^Workspace NOT.*check FAILED \(test\).*not ok - adds\n {2}actual: 4/s);
    expect([review.mock.calls, readFiles(root)]).toEqual([[], files]);
    expect(await readOn(call, failing)).toMatch(/ok 1500\n.*finished$/s);

    const mend = { code: `vsh.append("sum", "3\\n")`, base: failing.transaction, mode: "commit" };
    const done = await call(mend, { review });
    expect(done.status).toMatch(/^Workspace CHANGED.*Checks that passed: test\.$/);
    expect(review.mock.calls).toMatchObject([[{ checks: [{ status: "passed" }] }, {}]]);
  });

  test("that a person approves over a failure says so", async () => {
    const { call, runtime } = await open(["test"]);
    const { transaction } = await call({ code: breakIt, mode: "commit" });
    const commit = { transaction, mode: "commit" };
    expect((await call(commit)).status).toContain("a person must review");
    const review = () => runtime.approve(transaction, { principal: "reviewer" });
    expect((await call(commit, { review })).status).toMatch(
      /^Workspace CHANGED.*FAILED, which a reviewer accepted: test/,
    );
    // Once for each of the first two requests. The third only waited for the person.
    const { items } = await runtime.history({ transaction });
    expect(items.filter(({ action }) => action === "checked")).toHaveLength(2);
  });
});
