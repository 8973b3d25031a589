import { execFileSync } from "node:child_process";
import { warmUp } from "@vsh/core/warm-up";
import { quickjs } from "@vsh/sandbox-quickjs";
import { readFiles, workspace } from "@vsh/testing";
import { openRuntime, openRuntimeAt, runOn } from "@vsh/testing/runtime";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const FOREVER = "for (;;);";
/** Runs in the host's own engine, which no interrupt reaches: only terminating the worker ends it. */
const STUCK = `vsh.search(/(a+)+$/)`;
const trap = { trap: `${"a".repeat(80)}b`, ".env": "", big: "x".repeat(2_000) };

describe("a program cannot catch its way past a budget", () => {
  test.each([
    ["maxDurationMs", 100, FOREVER],
    ["maxDurationMs", 100, STUCK],
    ["maxOsCalls", 3, `for (let i = 0; i < 4; i++) vsh.exists("f")`],
    ["maxOsCalls", 3, `for (let i = 0; i < 4; i++) fs.existsSync("f")`],
    ["maxReadBytes", 3_000, `vsh.read("big"); vsh.read("big")`],
    ["maxReadBytes", 1_000, `vsh.search("y")`],
    ["maxWriteBytes", 3_000, `vsh.copy("big", "a"); vsh.copy("big", "b")`],
    ["maxEntries", 2, `vsh.list(".")`],
    ["maxSourceBytes", 70, `"${"é".repeat(20)}"`],
    ["maxInputBytes", 5, "input"],
  ])("%s of %d: %s", async (limit, value, program) => {
    const receipt = await runOn(trap, `try { ${program} } catch {} vsh.write("f", "")`, {
      budget: { [limit]: value },
      input: "input",
    });
    expect(receipt).toMatchObject({
      state: "failed",
      changes: [],
      error: { code: "budget_exceeded", limit },
    });
  });

  test("a call can lower a budget but not raise it", async () => {
    const { runtime } = await openRuntime({}, { budget: { maxOsCalls: 2 } });
    const limitFor = async (calls, maxOsCalls) =>
      (await runtime.preview(`vsh.exists("f");`.repeat(calls), { budget: { maxOsCalls } })).error?.limit;
    expect([await limitFor(2, 9), await limitFor(3, 9), await limitFor(2, 1)]).toEqual([
      undefined,
      "maxOsCalls",
      "maxOsCalls",
    ]);
  });

  test("a denial outlives a terminated worker, and the next run gets a new one", async () => {
    const { runtime } = await openRuntime(trap, { sandbox: quickjs({ workers: 1 }) });
    const receipt = await runtime.preview(`console.log(1); try { vsh.read(".env") } catch {} ${STUCK}`, {
      budget: { maxDurationMs: 2_000 },
    });
    expect(receipt).toMatchObject({
      state: "denied",
      error: { limit: "maxDurationMs" },
      truncated: { stdout: true },
      usage: { osCalls: 2 },
    });
    expect((await runtime.preview("1 + 1")).result).toBe(2);
  });
});

test.each([
  [`"é".repeat(50)`, "é".repeat(9)],
  ["[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]", "[1,2,3,4,5,6,7,8,9"],
])("output and the result %s are cut between characters, and flagged", async (expression, result) => {
  const budget = { maxOutputBytes: 7, maxResultBytes: 20 };
  expect(await runOn({}, `console.log("😀😀😀"); console.log("a"); ${expression}`, { budget })).toMatchObject(
    {
      state: "no_changes",
      stdout: "😀",
      result,
      truncated: { stdout: true, result: true },
    },
  );
});

test("a full queue is busy; a commit does not wait in it; running and queued programs can be cancelled", async () => {
  const { runtime, root } = await openRuntime(trap, { sandbox: quickjs({ workers: 1, maxQueue: 1 }) });
  const { transaction } = await runtime.preview(`vsh.write("f", "x")`);
  const controller = new AbortController();
  const runs = [STUCK, FOREVER].map((program) => runtime.preview(program, { signal: controller.signal }));
  await expect(runtime.preview("1")).rejects.toMatchObject({ code: "busy" });
  await runtime.commit(transaction);
  expect(readFiles(root).f).toBe("x");
  controller.abort();
  expect((await Promise.all(runs)).map(({ error }) => error.code)).toEqual(["cancelled", "cancelled"]);
  expect((await runtime.preview("1")).result).toBe(1);
});

test("closing one runtime cancels its programs and leaves a shared sandbox to the others", async () => {
  const sandbox = quickjs({ workers: 1 });
  const [first, second] = [
    await openRuntimeAt(workspace(), { sandbox }),
    await openRuntimeAt(workspace({ f: "mine" }), { sandbox }),
  ];
  const runs = [first.preview(FOREVER), second.preview(`vsh.read("f")`)];
  await first.close();
  expect(await Promise.all(runs)).toMatchObject([{ error: { code: "cancelled" } }, { result: "mine" }]);
  await expect(first.preview("1")).rejects.toMatchObject({ code: "closed" });
});

test("one worker gives each job its own workspace, protection and budget", async () => {
  const sandbox = quickjs({ workers: 1 });
  const open = (f, options) => openRuntimeAt(workspace({ f }), { sandbox, ...options });
  const [first, second] = [await open("first"), await open("second")];
  const definitions = [{ name: "odd", parameters: [], options: {}, cannotBeSent() {} }];
  const unsendable = await open("third", { functions: [{ name: "odd", module: "odd", definitions }] });
  const read = async (runtime, options) => {
    const { result, state } = await runtime.preview(`vsh.read("f")`, options);
    return result ?? state;
  };
  const packs = [{ name: "guard", protect: ["f"] }];
  expect([await read(first), await read(first, { packs }), await read(first)]).toEqual([
    "first",
    "denied",
    "first",
  ]);
  expect([await read(second, { budget: { maxReadBytes: 1 } }), await read(second)]).toEqual([
    "failed",
    "second",
  ]);
  for (let attempt = 0; attempt < 2; attempt++)
    await expect(read(unsendable)).rejects.toThrow("could not be cloned");
});

test("the worker that was warmed up runs the first program", async () => {
  const started = vi.fn();
  process.on("worker", started);
  onTestFinished(() => void process.off("worker", started));
  const sandbox = quickjs();
  warmUp(sandbox);
  await vi.waitFor(() => expect(started).toHaveBeenCalled());
  const { runtime } = await openRuntime({}, { sandbox });
  expect([(await runtime.preview("1 + 1")).result, started.mock.calls.length]).toEqual([2, 1]);
});

test.each([false, true])("a sandbox that cannot load says so (warmed up: %s)", async (isWarm) => {
  const sandbox = { module: "file:///no/such/engine.js" };
  if (isWarm) warmUp(sandbox);
  const { runtime } = await openRuntime({}, { sandbox });
  await expect(runtime.preview("1")).rejects.toMatchObject({
    code: "invalid_argument",
    message: expect.stringMatching(/could not start.*engine\.js/),
  });
});

test("a script that never closes its runtime finishes its work and exits", () => {
  const script = `import { Runtime } from "@vsh/core";
    import { quickjs } from "@vsh/sandbox-quickjs";
    import { sqliteStore } from "@vsh/store-sqlite";
    const runtime = await Runtime.open({ root: process.argv[1], sandbox: quickjs(), store: sqliteStore(), budget: { maxDurationMs: 600000 } });
    console.log((await runtime.run('vsh.write("f", "x")')).state);
    console.log((await runtime.preview("for (;;);", { budget: { maxDurationMs: 1 } })).state);
    console.log((await runtime.preview('vsh.search(/(a+)+$/)', { budget: { maxDurationMs: 200 } })).state);`;
  const options = { cwd: import.meta.dirname, encoding: "utf8", timeout: 100_000 };
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", script, workspace(trap)], options),
  ).toBe("committed\nfailed\nfailed\n");
});
