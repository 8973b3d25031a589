import { propertyRuns } from "@vsh/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openTool } from "./fixtures/tool.js";

// Every `call` here also asserts that the reply is within its cap.
const smallest = { maxReplyBytes: 4_000, maxReplyLines: 40 };

test.each([
  [
    "one long line",
    `"é".repeat(50_000)`,
    /result shows \d+ of 50000 characters. To read on.*; or ask.*fromLine/,
  ],
  ["many short lines", `"a\\n".repeat(500)`, /result shows \d+ of 1000 characters/],
  ["a large value", "Array.from({ length: 9000 }, (_, n) => ({ n }))", /result shows/],
  ["control characters", `"\\u0001".repeat(5000)`, /result shows/],
  ["output", "for (let n = 0; n < 5000; n++) console.log(n)", /stdout shows/],
  ["an error", `throw new Error("e\\n".repeat(900))`, /shortened: the error/],
  ["many changes", `for (let n = 0; n < 300; n++) vsh.write("f" + n, "x")`, /of 300 changes are listed/],
])("the reply says how it cut %s", async (_, code, note) => {
  const { text, cut } = await (await openTool()).call({ code, detail: "full" });
  expect(cut.join("\n")).toMatch(note);
  expect(text).toMatch(note);
});

test("a long part takes the room that is left, and does not crowd out a short one", async () => {
  const { call } = await openTool();
  const { stdout, result, truncated } = await call({
    code: `console.log("x".repeat(99_000)); ({ done: true })`,
  });
  expect([result, truncated]).toEqual([{ done: true }, { changes: false, stdout: true, result: false }]);
  expect(stdout.length).toBeGreaterThan(6_000);
});

test.each([
  ["lines", `Array.from({ length: 900 }, (_, n) => "line " + n).join("\\n")`],
  ["one line of JSON", "Array.from({ length: 2000 }, (_, n) => ({ n }))"],
])("following the cursor gives the rest of a result of %s", async (_, code) => {
  const { call, runtime } = await openTool();
  let reply = await call({ code });
  let shown = reply.result;
  while (reply.cursor) {
    reply = await call({ cursor: reply.cursor });
    shown += reply.output;
  }
  const { result } = await runtime.preview(code);
  const whole = typeof result === "string" ? result : JSON.stringify(result);
  expect(shown.replaceAll("\n", "")).toBe(whole.replaceAll("\n", ""));
});

test("a host can allow more", async () => {
  const { call } = await openTool({}, { maxReplyBytes: 100_000, maxReplyLines: 5_000 });
  const { result, cut } = await call({ code: `"line\\n".repeat(4_000)` });
  expect([result.length, cut]).toEqual([20_000, undefined]);
});

test("following the cursor gives all of the diff, whatever it holds", async () => {
  const { call, runtime } = await openTool({}, { ...smallest, policy: "strict" });
  const repeated = (...units) =>
    fc.tuple(fc.constantFrom(...units), fc.nat(700)).map(([it, n]) => it.repeat(n));
  const text = repeated("a line\n", "😀", '"\u0001', "\n");
  const folder = fc.constantFrom("", `${"d".repeat(200)}/`.repeat(3), "é\n/");
  const input = fc.record({ folder, texts: fc.array(text, { minLength: 1, maxLength: 4 }), words: text });
  const code = `input.texts.forEach((text, n) => vsh.write(input.folder + n, text)); console.log(input.words); input.words`;

  const property = fc.asyncProperty(input, async (input) => {
    let reply = await call({ code, input, intent: input.words.slice(0, 500) });
    const { transaction } = reply;
    const pages = [...reply.diff];
    while (reply.cursor) {
      expect(reply.text).toContain(JSON.stringify({ transaction, cursor: reply.cursor }));
      reply = await call({ transaction, cursor: reply.cursor });
      // Past the diff's end, the cursor leads to the rest of a long result.
      pages.push(...("output" in reply ? [] : reply.diff));
    }
    const { files } = await runtime.evidence(transaction);
    expect(pages.map(({ patch }) => patch).join("")).toBe(files.map(({ patch }) => patch).join(""));
  });
  await fc.assert(property, propertyRuns(10));
});

test("a denial keeps its rule among many findings and long paths", async () => {
  const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`${"p".repeat(200)}${n}`, "x"]));
  const { call } = await openTool(files, { ...smallest, policy: "paranoid" });
  const { status, cut } = await call({
    code: `vsh.glob("*").forEach((it) => vsh.remove(it))`,
    detail: "full",
  });
  expect(status).toContain("mass-deletion");
  expect(cut.join()).toMatch(/of 200 changes are listed\. The user can see.*findings/);
});

test("a cursor that leads nowhere is the caller's to correct", async () => {
  const { call } = await openTool();
  const { transaction } = await call({ code: `vsh.write("a", "1")` });
  expect((await call({ transaction, cursor: "2" })).failure.code).toBe("invalid_argument");
});

test("a preview's text cannot be taken for a commit, nor its last value for an exit code", async () => {
  const { call } = await openTool({ a: "3\n" });
  const reply = await call({ code: `vsh.replace("a", "3", "5")` });
  expect(reply).toMatchObject({ state: "auto_approved", result: 1 });
  expect(reply.text).toContain(
    `${reply.transaction} is auto_approved, which means ready to commit, NOT committed.\n`,
  );
  expect(reply.text).toContain("\nValue of the program's last statement: 1\n");
  expect((await call({ code: "1 + 1" })).text).toMatch(/ result>\n2\n/);
});
