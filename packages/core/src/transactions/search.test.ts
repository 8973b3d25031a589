import { memoryStore } from "@vsh/core";
import { sqliteStore } from "@vsh/store-sqlite";
import { propertyRuns } from "@vsh/testing";
import { accept, openRuntime, openRuntimeAt } from "@vsh/testing/runtime";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

/** `store` as one that was written before there were terms. It refuses what it would not know. */
function withoutTerms(store) {
  const known = (call) => (argument) => {
    expect(Object.keys(argument).join()).not.toMatch(/terms|fragments/i);
    return call(argument);
  };
  return {
    async connect(workspace) {
      const real = await store.connect(workspace);
      const methods = ["write", "rows", "part", "events", "pruneEvents", "close"];
      const bound = Object.fromEntries(methods.map((name) => [name, real[name].bind(real)]));
      const { owner, inWorkspace } = real;
      return { ...bound, owner, inWorkspace, write: known(bound.write), rows: known(bound.rows) };
    },
  };
}

const found = async (runtime, options) => (await runtime.list(options)).items.map((item) => item.transaction);

describe.each([
  ["terms kept as work is stored", (store) => [store, store]],
  ["rows that were stored without terms", (store) => [withoutTerms(store), store]],
  ["a store that keeps no terms", (store) => [withoutTerms(store), withoutTerms(store)]],
])("a search of %s", (_, storesFor) => {
  async function open(files, makeStore = memoryStore) {
    const [written, read] = storesFor(makeStore());
    const { runtime, root } = await openRuntime(files, { store: written, policy: "strict" });
    const reader = await openRuntimeAt(root, { store: read, policy: "strict" });
    const propose = async (code, options) => (await runtime.preview(code, options)).transaction;
    return { runtime, reader, propose, find: (options) => found(reader, options) };
  }

  test("finds work by its paths, words, id and people", async () => {
    const { runtime, reader, propose, find } = await open(
      { "src/App.ts": "a", "src2/b.ts": "b" },
      sqliteStore,
    );
    const moved = await propose(`vsh.move("src/App.ts", "lib/App.ts")`, {
      intent: "Déplacer 100%\0 \ud800",
      principal: "ann",
    });
    const edited = await propose(`vsh.append("src2/b.ts", "+")`, {
      intent: "Mend src/ imports",
      principal: "bo",
    });
    await runtime.reject(moved, { principal: "Rita" });
    await accept(runtime, await runtime.get(edited));
    for (const [options, expected] of [
      [{ path: "src" }, [moved]],
      [{ path: "./lib/app.ts" }, [moved]],
      [{ path: "src2/" }, [edited]],
      [{ path: "App.ts" }, []],
      [{ path: ".", text: " " }, [edited, moved]],
      [{ text: "app.ts" }, [moved]],
      [{ text: "imports MEND" }, [edited]],
      [{ text: "de\u0301place 100%" }, [moved]],
      [{ text: "mend déplacer" }, []],
      [{ text: "rita ann" }, [moved]],
      [{ text: "reviewer" }, [edited]],
      [{ text: moved.slice(0, 8) }, [moved]],
      [{ text: `${moved.toUpperCase()} ann` }, [moved]],
      [{ text: moved.slice(8, 24) }, []],
      [{ text: moved, proposer: "bo" }, []],
      [{ text: moved, path: "src2" }, []],
      [{ text: ".ts", state: "committed" }, [edited]],
    ]) {
      expect(await find(options), JSON.stringify(options)).toEqual(expected);
    }
    const { next } = await reader.list({ text: ".ts", limit: 1 });
    expect(await reader.list({ text: ".ts", cursor: next })).toMatchObject({
      items: [{ transaction: moved }],
      next: null,
    });
  });

  test("finds work by each of many paths, and by none that a second step takes out", async () => {
    const { propose, find } = await open({});
    const base = await propose(`for (let i = 0; i < 60; i++) vsh.write("f" + i, "")`);
    for (const path of ["f0", "f31", "f59"]) expect(await find({ path })).toEqual([base]);
    expect([await find({ path: "f" }), await find({ text: "f0/f1" })]).toEqual([[], []]);
    const next = await propose(`vsh.remove("f31")`, { base });
    expect([await find({ path: "f30" }), await find({ path: "f31" })]).toEqual([[next], []]);
  });

  test("finds a draft once, by any id or intent that it has had, and by the paths that it changes now", async () => {
    const { runtime, propose, find } = await open({});
    const base = await propose(`for (const name of ["kept", "KEPT", "scratch"]) vsh.write(name, name)`, {
      intent: "Begin",
    });
    const denied = await propose(`vsh.write(".env", "")`, { base, intent: "Refused" });
    const newest = await propose(`vsh.remove("scratch"); vsh.remove("KEPT"); vsh.write("late", "")`, {
      base,
      intent: "End",
    });
    for (const options of [
      { path: "kept" },
      { path: "late" },
      { text: "begin end" },
      { text: base.slice(0, 12) },
    ])
      expect(await find(options), JSON.stringify(options)).toEqual([newest]);
    expect([await find({ path: "scratch" }), await find({ text: "refused" })]).toEqual([[], [denied]]);

    const narrowed = (await runtime.narrow(newest, ["late"], { principal: "rita" })).transaction;
    expect([await find({ path: "kept" }), await find({ path: "late" })]).toEqual([
      [newest],
      [narrowed, newest],
    ]);
  });
});

test("after any steps and rebases, a path finds the draft exactly when its diff has that path", async () => {
  const NAMES = ["a", "b", "c", "d"];
  const name = fc.constantFrom(...NAMES);
  const step = fc.tuple(fc.constantFrom("write", "remove", "move", "drop"), name, name);
  const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 8 }), async (steps) => {
    const { runtime } = await openRuntime({ a: "a", b: "b" });
    let { draft } = await runtime.preview(`vsh.write("anchor", "")`);
    for (const [call, path, other] of steps) {
      const { changes } = await runtime.get(draft);
      const code = `vsh.${call}("${path}"${call === "remove" ? "" : `, "${other}"`})`;
      const drop = changes.some((change) => change.path === path) ? [path] : [];
      ({ draft } = await (call === "drop"
        ? runtime.rebase(draft, { drop })
        : runtime.preview(code, { base: draft })));
      const paths = (await runtime.get(draft)).changes.flatMap((change) => [change.path, change.from]);
      for (const path of NAMES)
        expect(await found(runtime, { path })).toEqual(paths.includes(path) ? [draft] : []);
    }
  });
  await fc.assert(property, propertyRuns(15));
});

test.each([{ text: 1 }, { path: ["a"] }, { text: Array.from({ length: 33 }, (_, n) => n).join(" ") }])(
  "a search for %j is refused",
  async (options) => {
    await expect((await openRuntime()).runtime.list(options)).rejects.toMatchObject({
      code: "invalid_argument",
    });
  },
);
