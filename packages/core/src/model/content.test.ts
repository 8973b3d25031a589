import { propertyRuns, readFiles, writeFiles } from "@vsh/testing";
import { accept, openRuntime, openRuntimeAt } from "@vsh/testing/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digestOf } from "../digest.js";
import { memoryStore } from "../store/memory-store.js";

const KiB = 1024;
/** Round the sizes at which content is spliced, gets parts of its own, and fills a part. */
const size = fc.constantFrom(0, 1, 255, 600, 500 * KiB, 512 * KiB, 4096 * KiB + 1);
const step = fc.record({ path: fc.constantFrom("a", "b"), at: fc.nat(100), removed: size, added: size });

const SPLICE = `for (const { path, at, removed, added, letter } of input) {
  const old = vsh.read(path), start = Math.floor((old.length * at) / 100);
  vsh.write(path, old.slice(0, start) + letter.repeat(added) + old.slice(start + removed));
}`;

test("content of any size, edited over any steps, comes back from the store byte for byte", async () => {
  const holds = async (steps) => {
    const store = memoryStore();
    const files = { a: "0123456789".repeat(100), b: "abcdefghij".repeat(60 * KiB) };
    const { runtime, root } = await openRuntime(files, { store });
    let base = (await runtime.preview(`vsh.write("c", "")`)).draft;
    for (const [number, edits] of steps.entries()) {
      const input = edits.map((edit, index) => ({ ...edit, letter: "uvwxyz"[(number * 2 + index) % 6] }));
      base = (await runtime.preview(SPLICE, { input, base })).draft;
      for (const { path, at, removed, added, letter } of input) {
        const start = Math.floor((files[path].length * at) / 100);
        files[path] = files[path].slice(0, start) + letter.repeat(added) + files[path].slice(start + removed);
      }
    }
    const elsewhere = await openRuntimeAt(root, { store });
    await accept(elsewhere, await elsewhere.get(base));
    const { a, b } = readFiles(root);
    expect([a, b].map(digestOf)).toEqual([files.a, files.b].map(digestOf));
  };
  const steps = fc.array(fc.array(step, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 3 });
  await fc.assert(fc.asyncProperty(steps, holds), propertyRuns(6, 60));
});

test("the old text of a large file that is rewritten outlives the run, and the file", async () => {
  const lines = (word) => `${word.repeat(100)}\n`.repeat(2 * KiB);
  const { runtime, root } = await openRuntime({ a: lines("old") });
  const { transaction } = await runtime.preview(`vsh.replace("a", "old", "new", { count: "all" })`);
  writeFiles(root, { a: "moved on" });
  const [{ patch }] = (await runtime.evidence(transaction)).files;
  expect(patch).toContain(`-${"old".repeat(100)}\n`);
});
