import fs from "node:fs";
import { readFiles } from "@vsh/testing";
import { openRuntime } from "@vsh/testing/runtime";
import { expect, test } from "vitest";

/** An engine whose programs are the body of an asynchronous function of `host`. */
const ENGINE = `export const createEngine = () => ({
  async prepare() {},
  run: ({ source }, host) => new (async () => {}).constructor("host", "pause", source)(host, () => new Promise(setImmediate)),
})`;
const sandbox = { module: `data:text/javascript,${encodeURIComponent(ENGINE)}`, workers: 1 };
const HALF = `host.vsh.write("a", "1"); await pause();`;

test("an engine may answer later", async () => {
  const { runtime, root } = await openRuntime({}, { sandbox });
  expect((await runtime.run(`${HALF} host.vsh.write("b", "2"); return { result: "3" }`)).result).toBe(3);
  expect(readFiles(root)).toEqual({ a: "1", b: "2" });
});

test.each([
  [`return { error: { code: "program_error", message: "No." } }`, "No."],
  [`throw new Error("Broke.")`, "The sandbox failed: Broke."],
  ["return", "neither"],
  ["return {}", "neither"],
  [`return { result: "{" }`, "neither"],
  ["return { result: 1 }", "neither"],
  [`return { error: "No." }`, "neither"],
  [`return { error: null, result: "1" }`, "neither"],
  ["await new Promise(() => {})", "maxDurationMs"],
])("half-done work is not kept when it then does: %s", async (ending, message) => {
  const { runtime, root } = await openRuntime({}, { sandbox });
  const budget = message === "maxDurationMs" ? { maxDurationMs: 200 } : undefined;
  const receipt = await runtime.run(`${HALF} ${ending}`, { budget });
  expect(receipt).toMatchObject({ state: "failed", error: { message: expect.stringContaining(message) } });
  expect(readFiles(root)).toEqual({});
});

test("a run's host stops working when the run ends", async () => {
  const { runtime } = await openRuntime({ a: "1" }, { sandbox });
  await runtime.preview("globalThis.old = host; return { result: undefined }");
  const { result } = await runtime.preview(`
    const calls = [() => old.vsh.read("a"), () => old.files.readFile("a"), () => old.countCall()];
    const errors = calls.map((call) => { try { call() } catch (error) { return error.message } });
    return { result: JSON.stringify([old.shouldStop(), ...errors]) }`);
  expect(result).toEqual([true, ...Array(3).fill("The run has ended.")]);
});

test("each language has its own engine, and an unknown one is refused", async () => {
  const { runtime } = await openRuntime({}, { languages: { raw: sandbox } });
  expect(runtime.languages).toEqual(["javascript", "raw"]);
  const first = await runtime.preview(`${HALF} return { result: undefined }`, { language: "raw" });
  expect([first.language, (await runtime.preview(`vsh.read("a")`, { base: first.draft })).result]).toEqual([
    "raw",
    "1",
  ]);
  await expect(runtime.preview("1", { language: "perl" })).rejects.toThrow('"javascript" or "raw"');
});

test("a workspace that has gone is not an empty one", async () => {
  const { runtime, root } = await openRuntime({ a: "1" });
  const { transaction } = await runtime.preview(`vsh.write("b", "")`);
  fs.rmSync(root, { recursive: true });
  for (const program of [`vsh.glob("**")`, "1"])
    await expect(runtime.preview(program)).rejects.toThrow("has been removed or moved");
  await expect(runtime.check(transaction)).rejects.toThrow("has been removed or moved");
  await expect(runtime.commit(transaction)).rejects.toMatchObject({ name: "VshError" });
  expect(fs.existsSync(root)).toBe(false);
});
