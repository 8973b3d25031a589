import fs from "node:fs";
import { memoryStore } from "@vsh/core";
import { openRuntime, openRuntimeAt } from "@vsh/testing/runtime";
import { afterEach, expect, test, vi } from "vitest";
import { GC_SLICE_ROWS } from "../limits.js";

const DAY = 86_400_000;
const edit = `vsh.append("f", "x")`;
const wait = (days) => vi.setSystemTime(Date.now() + days * DAY);
const keptFiles = (root) => fs.readdirSync(`${root}/.vsh/kept`);

afterEach(() => vi.useRealTimers());

test("waiting work expires, then finished work and undo go, and the audit trail goes last", async () => {
  const options = { store: memoryStore() };
  const { runtime: first, root } = await openRuntime({ f: "" }, options);
  const [done, waiting] = [await first.run(edit), await first.preview(edit)];
  // That waits for the collection which storing set off, and which would otherwise take a share of these counts.
  await first.close();
  const runtime = await openRuntimeAt(root, options);
  wait(6);
  expect(await runtime.gc()).toEqual({ expired: 0, removedTransactions: 0, removedEvents: 0 });
  expect(keptFiles(root)).toEqual([done.transaction]);
  wait(2);
  expect(await runtime.gc()).toEqual({ expired: 1, removedTransactions: 1, removedEvents: 0 });
  expect([keptFiles(root), (await runtime.get(waiting.transaction)).state]).toEqual([[], "expired"]);
  await expect(runtime.undo(done.transaction)).rejects.toMatchObject({ code: "not_found" });
  expect((await runtime.history({ transaction: done.transaction })).items).toHaveLength(3);
  wait(366);
  expect(await runtime.gc()).toEqual({ expired: 0, removedTransactions: 1, removedEvents: 5 });
});

test("it runs by itself when work is stored", async () => {
  const options = { store: memoryStore(), retention: { undoMs: DAY } };
  const { runtime, root } = await openRuntime({ f: "" }, options);
  await runtime.run(edit);
  wait(2);
  const { transaction } = await runtime.run(edit);
  await runtime.close();
  expect(keptFiles(root)).toEqual([transaction]);
  expect((await (await openRuntimeAt(root, options)).list()).items).toMatchObject([{ transaction }]);
});

test("a waiting undo expires with the files that it needs", async () => {
  const { runtime } = await openRuntime({ f: "" }, { retention: { undoMs: DAY } });
  const { transaction, commit } = await runtime.run(edit);
  expect(Date.parse((await runtime.undo(transaction)).expiresAt)).toBe(Date.parse(commit.at) + DAY);
});

test("olderThanMs removes ended work early, and spares waiting drafts and the audit trail", async () => {
  const { runtime, root } = await openRuntime({ f: "" });
  const old = await runtime.run(edit);
  const first = await runtime.preview(`vsh.write("a", "1")`);
  const { transaction: draft } = await runtime.preview(`vsh.append("a", "2")`, { base: first.transaction });
  wait(2);
  const recent = await runtime.run(edit);
  expect(await runtime.gc({ olderThanMs: DAY })).toEqual({
    expired: 0,
    removedTransactions: 1,
    removedEvents: 0,
  });
  expect(keptFiles(root)).toEqual([recent.transaction]);
  await expect(runtime.undo(old.transaction)).rejects.toMatchObject({ code: "not_found" });

  await runtime.commit(draft);
  expect(fs.readFileSync(`${root}/a`, "utf8")).toBe("12");
  wait(1);
  await runtime.gc({ olderThanMs: 0 });
  expect([
    keptFiles(root),
    (await runtime.list({ prefix: first.transaction })).items,
    (await runtime.list()).items,
  ]).toEqual([[], [], []]);
  await expect(runtime.gc({ olderThanMs: -1 })).rejects.toMatchObject({ code: "invalid_argument" });
});

test("a backlog is recorded a slice at a time, and lists are right meanwhile", async () => {
  let expired = 0;
  const options = { store: memoryStore(), onEvent: ({ action }) => action === "expired" && expired++ };
  const { runtime, root } = await openRuntime({ f: "" }, options);
  const lasting = await (
    await openRuntimeAt(root, { ...options, retention: { waitingMs: 30 * DAY } })
  ).preview(edit);
  const total = 3 * GC_SLICE_ROWS + 1;
  for (let count = 0; count < total; count++) await runtime.preview(edit);
  wait(8);

  expect((await runtime.list({ state: "auto_approved" })).items).toMatchObject([
    { transaction: lasting.transaction },
  ]);
  expect(expired).toBe(GC_SLICE_ROWS);
  expect((await runtime.list({ state: "expired", limit: 1000 })).items).toHaveLength(total);
  await runtime.preview(edit);
  await runtime.close();
  expect(expired).toBe(3 * GC_SLICE_ROWS);
  expect((await (await openRuntimeAt(root, options)).gc()).expired).toBe(1);
});
