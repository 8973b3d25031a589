import { pathToFileURL } from "node:url";
import { workspace, writeFiles } from "@vsh/testing";
import { expect, test } from "vitest";
import { create, findings, modify, verdict } from "./fixtures/diffs.js";
import { offThread } from "./off-thread.js";

const MODULE = `import { threadId } from "node:worker_threads";
export const pack = { name: "slow", rules: [{ id: "where", effect: "review", message: "Here.", check(change) {
  if (change.path === "unread") return "thread " + threadId;
  const [{ text }] = change.addedLines;
  if (change.path === "throws") throw new SyntaxError(text);
  if (change.path === "exits") process.exit(1);
  return text + " in thread " + threadId;
} }] };`;

async function load(module = "pack.mjs") {
  const root = workspace();
  writeFiles(root, { "pack.mjs": MODULE });
  const { pack } = await import(`${root}/pack.mjs`);
  return offThread(pack, { module: pathToFileURL(`${root}/${module}`).href, aboveBytes: 5 });
}

async function messages(pack, ...changes) {
  const { threadId } = await import("node:worker_threads");
  const found = await findings(changes, { policy: { packs: [pack] } });
  const where = (_, id) => (Number(id) === threadId ? "the host" : "a worker");
  return found.map(({ effect, message }) => `${effect}: ${message.replace(/thread (\d+)/, where)}`);
}

test("a rule goes to the worker only when it asks for more content than is quick", async () => {
  const changes = [create("a", "large!"), create("b", "small"), create("unread", "large too")];
  expect(await messages(await load(), ...changes)).toEqual([
    "review: large! in a worker",
    "review: small in the host",
    "review: the host",
  ]);
});

test("a rule that throws there denies, and one that ends the worker does not pass or stop the next", async () => {
  expect(
    await messages(
      await load(),
      create("exits", "secret"),
      create("next", "large!"),
      create("throws", "secret"),
    ),
  ).toEqual([
    "deny: The rule threw SyntaxError, so nothing can pass it.",
    "review: Not checked: content is too large to inspect.",
    "review: large! in a worker",
  ]);
});

test("a rule that the worker cannot load, or that was given another function, runs on the host", async () => {
  expect(await messages(await load("gone.mjs"), create("a", "large!"))).toEqual([
    "review: large! in the host",
  ]);
  const pack = await load();
  const [rule] = pack.rules;
  const wrapped = { ...pack, rules: [{ ...rule, check: (change) => `my ${rule.check(change)}` }] };
  expect(await messages(wrapped, create("a", "large!"))).toEqual(["review: my large! in the host"]);
});

test("core's own rules find the same in a large file", async () => {
  const text = "é\n".repeat(200_000);
  expect(await verdict([modify("a", text, `${text}\u3164\ufffd`)])).toEqual([
    "hidden-characters a",
    "text-damage a",
  ]);
});

test("changes that are judged at the same time each get their own content", async () => {
  const pack = await load();
  const texts = ["the first, and longest", "second!", "the third"];
  expect(await Promise.all(texts.map((text) => messages(pack, modify("a", `${text}?`, text))))).toEqual(
    texts.map((text) => [`review: ${text} in a worker`]),
  );
});
