import { readFiles, scaled, writeFiles } from "@vsh/testing";
import { accept, openRuntimeAt } from "@vsh/testing/runtime";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { changesOf, editLine, lines, openDrafts, rulesOf, weighedStore } from "./fixtures/drafts.js";

test("steps see each other, and land and are undone as one diff", async () => {
  const { runtime, root, step, steps } = await openDrafts({ a: "1", old: "o" });
  const first = await steps(`vsh.replace("a", "1", "2"); vsh.write("tmp", "x"); vsh.move("old", "d/new"); 1`);
  const program = `console.log("own"); vsh.write("b", vsh.read("a") + vsh.read("d/new")); vsh.remove("tmp"); vsh.glob("**")`;
  const second = await step(first, program);
  expect(second).toMatchObject({
    base: first.transaction,
    draft: second.transaction,
    steps: 2,
    stdout: "own\n",
  });
  expect(second.result).toEqual(["a", "b", "d/new"]);
  expect(changesOf(second)).toEqual(["modify a", "create b", "create d", "rename d/new"]);
  expect(await runtime.get(first.transaction)).toMatchObject({
    state: "discarded",
    supersededBy: second.transaction,
    draft: second.transaction,
    result: 1,
  });
  await expect(runtime.commit(first.transaction)).rejects.toThrow(
    `superseded by ${second.transaction.slice(0, 12)}`,
  );

  await accept(runtime, second);
  expect(readFiles(root)).toEqual({ a: "2", b: "2o", "d/new": "o" });
  const undone = await accept(runtime, await runtime.undo(second.transaction));
  expect(readFiles(root)).toEqual({ a: "1", old: "o" });
  expect((await runtime.get(second.transaction)).undoneBy).toBe(undone.transaction);
});

test("the same diff has the same digest however many steps made it", async () => {
  const { steps } = await openDrafts({ a: "1" });
  const [edit, add] = [`vsh.append("a", "2")`, `vsh.write("b", "")`];
  expect((await steps(add, edit)).diffDigest).toBe((await steps(`${edit}; ${add}`)).diffDigest);
});

test("any id of the draft leads to its newest version, a denied step's too, and steps that race all land", async () => {
  const { runtime, step, steps } = await openDrafts();
  const first = await steps(`vsh.write("a", "")`);
  const denied = await step(first, `vsh.read(".env")`);
  await Promise.all(["b", "c", "d"].map((name) => step(first, `vsh.write("${name}", "")`)));
  const last = await runtime.preview(`vsh.write("e", "")`, { base: denied.transaction });
  expect(last).toMatchObject({ steps: 5, summary: { created: 5 } });
  expect((await runtime.list()).items.map(({ state }) => state)).toEqual(["auto_approved", "denied"]);
  expect((await runtime.list({ prefix: first.transaction.slice(0, 12) })).items).toHaveLength(1);
});

test("a step that only looks, fails or is denied leaves the draft, and adds nothing to what it depends on", async () => {
  const { runtime, root, step, steps } = await openDrafts({ a: "1", other: "x" });
  const first = await steps(`vsh.append("a", "2")`);
  for (const [program, state] of [
    [`vsh.read("other")`, "no_changes"],
    [`vsh.read("other"); vsh.write("b", ""); throw 1`, "failed"],
    [`vsh.read("other"); try { vsh.read(".env") } catch {} vsh.write("b", "")`, "denied"],
  ])
    expect(await step(first, program)).toMatchObject({ state, draft: first.transaction });
  writeFiles(root, { other: "y" });
  await runtime.commit(first.transaction);
  expect(readFiles(root)).toEqual({ a: "12", other: "y" });
});

test("a step that takes back the whole diff ends the draft", async () => {
  const { runtime, step, steps } = await openDrafts({ a: "1" });
  const first = await steps(`vsh.move("a", "b")`);
  expect(await step(first, `vsh.move("b", "a")`)).toMatchObject({ state: "no_changes", draft: null });
  expect(await runtime.get(first.transaction)).toMatchObject({ state: "discarded", draft: null });
});

test("only its proposer builds on a draft, only while it waits, and never on an undo", async () => {
  const { runtime, step, steps } = await openDrafts();
  const first = await steps(`vsh.write("a", "")`);
  const code = (receipt, more) => step(receipt, `vsh.write("b", "")`, more).catch((error) => error.code);
  expect(await code(first, { principal: "other" })).toBe("not_found");
  expect(await code({ draft: 7 })).toBe("invalid_argument");
  await runtime.commit(first.transaction);
  expect(await code(first)).toBe("wrong_state");
  const undo = await runtime.undo(first.transaction);
  expect([undo.draft, await code(undo)]).toEqual([null, "wrong_state"]);
});

test("a step voids an approval, and small steps do not pass under a threshold", async () => {
  const { runtime, step, steps } = await openDrafts({}, { policy: { thresholds: { largeChangePaths: 2 } } });
  const large = await steps(`vsh.write("a", "")`, `vsh.write("b", "")`, `vsh.write("c", "")`);
  expect(rulesOf(large)).toEqual(["large-change"]);
  await runtime.approve(large.transaction, { principal: "reviewer" });
  expect(await step(large, `vsh.append("a", "1")`)).toMatchObject({
    state: "pending_approval",
    review: null,
  });
});

test("a change is judged again when a later step gives its path another name", async () => {
  const { runtime } = await openDrafts({ "a/f": "", c: { link: "a" } });
  let base;
  for (const step of [
    `vsh.write("x", "")`,
    `vsh.remove("a", { recursive: true })`,
    `fs.writeFileSync("c", "")`,
  ])
    base = (await runtime.preview(step, { base })).draft;
  const receipt = await runtime.get(base);
  expect(receipt.findings.find(({ rule }) => rule === "deletion").paths).toEqual(["a", "a/f", "c"]);
  expect((await accept(runtime, receipt)).state).toBe("committed");
});

test.each([3, 6])("%i drafts that take turns on a worker each see only their own steps", async (count) => {
  const { runtime } = await openDrafts({});
  const drafts = Array.from({ length: count }, () => null);
  for (const round of [0, 1, 2, 3]) {
    for (const [name, base] of drafts.entries()) {
      const receipt = await runtime.preview(`vsh.write("${name}-${round}", ""); vsh.glob("*")`, { base });
      expect(receipt.result).toEqual(Array.from({ length: round + 1 }, (_, earlier) => `${name}-${earlier}`));
      drafts[name] = receipt.draft;
    }
  }
});

test("a link of an earlier step is judged by where a later one makes it lead", async () => {
  const { steps } = await openDrafts({ "d/f": "" });
  const programs = [
    `fs.symlinkSync("d/..", "up")`,
    `vsh.remove("d", { recursive: true }); fs.symlinkSync(".", "d")`,
  ];
  expect(rulesOf(await steps(...programs))).toContain("outside-workspace");
});

test("a step can bring back what an earlier one wrote, in a runtime that has seen neither", async () => {
  const { root, store, steps } = await openDrafts();
  const { draft } = await steps(`vsh.write("a", "first")`, `vsh.write("a", "second")`);
  const elsewhere = await openRuntimeAt(root, { store });
  const program = `fs.writeFileSync("b", "first")`;
  expect(await elsewhere.run(program, { base: draft })).toMatchObject({ state: "committed", findings: [] });
  expect(readFiles(root)).toEqual({ a: "second", b: "first" });
});

test.runIf(scaled(false, true))(
  "a draft takes 2,000 steps, refuses one more, and is still committed",
  async () => {
    const { runtime, root, step, steps } = await openDrafts();
    const last = await steps(...Array(2_000).fill(`vsh.append("log", "a line\\n")`));
    await expect(step(last, `vsh.write("b", "")`)).rejects.toThrow("has had 2000 steps");
    await runtime.commit(last.transaction);
    expect(readFiles(root)).toEqual({ log: "a line\n".repeat(2_000) });
  },
);

test("a retried step is stored once", async () => {
  const { step, steps } = await openDrafts();
  const first = await steps(`vsh.write("a", "")`);
  const again = () => step(first, `vsh.append("a", "1")`, { idempotencyKey: "k" });
  const [one, twin] = await Promise.all([again(), again()]);
  expect([twin.transaction, (await again()).transaction]).toEqual([one.transaction, one.transaction]);
});

describe("a draft depends on what its steps read from the disk", () => {
  const files = { a: "1", "src/x": "hit", "d/f": "f", "gen/g": "hit" };
  const note = (what) => `vsh.write("note", JSON.stringify(${what}))`;
  test.each([
    ["an early read", [note(`vsh.read("a")`), `vsh.write("b", "")`], { a: "2" }, ["a"]],
    ["a later search", [`vsh.write("b", "hit")`, note(`vsh.search("hit")`)], { "src/y": "hit" }, ["src/y"]],
    ["not what the draft answered", [`vsh.write("n/b", "hit")`, note(`vsh.search("hit")`)], { z: "" }, []],
    ["a search, and not what came after it", [note(`vsh.search("hit")`), `vsh.remove("src/x")`], {}, []],
    [
      "a file that was changed and changed back",
      [
        `vsh.append("src/x", "!"); vsh.write("b", "")`,
        `vsh.replace("src/x", "!", "")`,
        note(`vsh.search("hit")`),
      ],
      { "src/x": "miss" },
      ["src/x"],
    ],
    [
      "the draft's own ignore file",
      [`vsh.write(".gitignore", "gen/")`, note(`vsh.search("hit")`)],
      { "gen/h": "hit" },
      [],
    ],
    [
      "the draft's own link",
      [`fs.symlinkSync("src", "l")`, note(`vsh.glob("l/*")`)],
      { "src/y": "" },
      ["l/y"],
    ],
    [
      "a folder that was removed and made again",
      [`vsh.remove("d", { recursive: true })`, `vsh.write("d/g", "")`],
      { "d/new": "" },
      ["d/new"],
    ],
  ])("%s", async (_name, programs, meanwhile, paths) => {
    const { runtime, root, steps } = await openDrafts(files);
    const { transaction } = await steps(...programs);
    writeFiles(root, meanwhile);
    expect((await runtime.check(transaction)).paths).toEqual(paths);
  });

  test("a step on a draft that has drifted lands, and leaves the conflict for the commit", async () => {
    const { runtime, root, step, steps } = await openDrafts({ f: lines(9), moved: "m" });
    const first = await steps(`${editLine("f", 1, "one")}; vsh.move("moved", "there")`);
    writeFiles(root, { f: lines(9, { 9: "person" }), moved: "changed" });
    const second = await step(first, editLine("f", 2, "two"));
    expect(second.changes[0].before).toEqual(first.changes[0].before);
    expect((await step(second, `vsh.read("there")`)).error.message).toContain("Rebase the draft");
    await expect(accept(runtime, second)).rejects.toMatchObject({ code: "stale", paths: ["f", "moved"] });
  });
});

test.each([
  ["a blind write stays found", [`vsh.write("a", "2")`, `vsh.write("b", "")`], ["blind-overwrite"]],
  ["an append does not excuse one", [`vsh.append("a", "2")`, `vsh.write("a", "3")`], ["blind-overwrite"]],
  ["nor does a removal", [`vsh.remove("a")`, `vsh.write("a", "3")`], ["blind-overwrite"]],
  [
    "it ends when the path leaves the diff",
    [`vsh.write("a", "2"); vsh.write("b", "")`, `vsh.write("a", "1")`, `vsh.append("a", "!")`],
    [],
  ],
  ["an earlier step's read counts", [`vsh.write("a", vsh.read("a") + "2")`, `vsh.write("a", "3")`], []],
  [
    "so does a read of the draft's version",
    [`vsh.append("a", "2")`, `vsh.write("a", vsh.read("a") + "3")`],
    [],
  ],
  ["edits are not blind", [`vsh.append("a", "2")`, `vsh.replace("a", "2", "3")`], []],
  ["the draft's own file is its own", [`vsh.write("b", "1")`, `vsh.write("b", "2")`], []],
])("blind-overwrite over steps: %s", async (_name, programs, rules) => {
  const { steps } = await openDrafts({ a: "1" });
  expect(rulesOf(await steps(...programs))).toEqual(rules);
});

test("evidence lists the steps, and shows one of them or all since a version", async () => {
  const { runtime, step } = await openDrafts({ f: "a\n" });
  const first = await step(undefined, `vsh.append("f", "b\\n"); vsh.write("tmp", "t\\n")`, {
    task: "T",
    intent: "one",
  });
  const second = await step(first, `console.log("said"); vsh.append("f", "c\\n"); vsh.remove("tmp")`);
  const { transaction } = await step(second, `vsh.write("g", "g\\n")`);
  const shown = async (options) => {
    const { files } = await runtime.evidence(transaction, options);
    return files.map(({ path, patch }) => `${path} ${patch.match(/^[+-]\w$/gm).join("")}`);
  };
  expect(await shown()).toEqual(["f +b+c", "g +g"]);
  expect(await shown({ step: 2 })).toEqual(["f +c", "tmp -t"]);
  expect(await shown({ since: first.transaction })).toEqual(["f +c", "g +g", "tmp -t"]);
  expect(await runtime.evidence(transaction, { step: 2 })).toMatchObject({
    task: "T",
    intent: "one",
    output: "said\n",
    steps: [
      { transaction: first.transaction, kind: "program", by: "agent" },
      { summary: { deleted: 1 } },
      { transaction },
    ],
  });
  for (const options of [{ step: 4 }, { since: "0".repeat(64) }, { step: 1, since: transaction }])
    await expect(shown(options)).rejects.toMatchObject({ code: "invalid_argument" });
});

test("what an early step read is withheld from every version once it is protected", async () => {
  const { root, store, steps } = await openDrafts({ key: "s3cret" });
  const { transaction } = await steps(
    `vsh.write("copy", vsh.read("key") + "!")`,
    `vsh.write("b", ""); vsh.read("copy")`,
  );
  const stricter = await openRuntimeAt(root, { store, policy: { protect: ["key"] } });
  const said = [
    await stricter.get(transaction),
    await stricter.evidence(transaction),
    await stricter.evidence(transaction, { step: 1 }),
    await stricter.preview(`console.log(vsh.read("copy"))`, { base: transaction }).catch(String),
    await stricter.preview(`vsh.write("c", ""); vsh.read("copy")`, { base: transaction }).catch(String),
  ];
  expect(JSON.stringify(said)).not.toContain("s3cret");
});

describe("storage", () => {
  test("grows with what changed, and not with steps times size", async () => {
    const store = weighedStore();
    const { runtime, root, step, steps } = await openDrafts(
      { big: lines(20_000) },
      { store, policy: "strict" },
    );
    let draft = await steps(
      `for (let i = 0; i < 300; i++) vsh.write("generated/file-" + i, "x" + i); vsh.append("big", "!")`,
    );
    const before = await store.weigh();
    const edits = {};
    for (let line = 100; line <= 4_000; line += 100) {
      edits[line] = "edited";
      draft = await step(draft, editLine("big", line, "edited"));
    }
    expect((await store.weigh()).bytes - before.bytes).toBeLessThan(40 * 5_000);

    // A runtime that has none of it in memory puts it together from the store.
    await accept(await openRuntimeAt(root, { store }), draft);
    expect(readFiles(root).big).toBe(`${lines(20_000, edits)}!`);
    await accept(runtime, await runtime.undo(draft.transaction));
    expect(readFiles(root)).toEqual({ big: lines(20_000) });
  });

  test("is freed for every step when the draft ends", async () => {
    const store = weighedStore();
    const { runtime, steps } = await openDrafts({}, { store });
    const { transaction } = await steps(`vsh.write("a", "1")`, `vsh.write("b", "2")`, `vsh.write("c", "3")`);
    expect((await store.weigh()).content).toBe(3);
    expect((await runtime.discard(transaction)).changes).toHaveLength(3);
    expect((await store.weigh()).content).toBe(0);
  });

  test("keeps early steps for as long as the draft, and then removes them all", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const store = weighedStore();
    const { runtime, root, step, steps } = await openDrafts(
      {},
      { store, retention: { waitingMs: 1_000, undoMs: 100 } },
    );
    let draft = await steps(`vsh.write("log", "")`);
    for (const name of ["a", "b", "c"]) {
      vi.advanceTimersByTime(900);
      expect((await runtime.gc()).removedTransactions).toBe(0);
      draft = await step(draft, `vsh.append("log", "${name}")`);
    }
    await runtime.commit(draft.transaction);
    expect(readFiles(root)).toEqual({ log: "abc" });
    vi.advanceTimersByTime(2_000);
    await runtime.gc();
    expect((await store.weigh()).rows).toBe(0);
  });
});
