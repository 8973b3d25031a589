import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { availableParallelism } from "node:os";
import { readFiles, workspace, writeFiles } from "@vsh/testing";
import { accept, openRuntime } from "@vsh/testing/runtime";
import { expect, test } from "vitest";
import { digestOf } from "../../digest.js";
import { SCRATCH_BYTES, UNAIDED_FILES } from "../../limits.js";
import { DiskNode } from "./disk-node.js";
import { hasherFor, hashTogether } from "./hash-together.js";
import { Slot } from "./helpers.js";

const names = Array.from({ length: UNAIDED_FILES + 50 }, (_, index) => `d/${index}`);
const contentOf = (index) => (index === 1000 ? "x".repeat(SCRATCH_BYTES + 1) : `${index}`.repeat(index % 7));
const modeOf = (index) => (index % 5 === 0 ? 0o755 : 0o640);
const FILES = Object.fromEntries(names.map((name, index) => [name, contentOf(index)]));
const STATES = names.map((_, index) => ({
  digest: digestOf(contentOf(index)),
  size: contentOf(index).length,
  mode: modeOf(index),
}));

function setModes(root) {
  for (const [index, name] of names.entries()) fs.chmodSync(`${root}/${name}`, modeOf(index));
}

test.skipIf(availableParallelism() < 2)(
  "helpers find the digest, size and mode that the worker would",
  async () => {
    const root = workspace(FILES);
    setModes(root);
    let nodes = [];
    const helped = () => {
      let unhelped = 0;
      const meter = { checkTime: () => unhelped++, hashing: () => () => {} };
      const disk = { root, meter, scratch: Buffer.alloc(1024) };
      nodes = names.map((name) => new DiskNode(disk, name, "file"));
      hashTogether(root, nodes);
      return nodes.length - unhelped;
    };
    await expect.poll(helped, { timeout: 40_000 }).toBeGreaterThan(100);
    fs.rmSync(`${root}/d`, { recursive: true });
    expect(nodes.map(({ digest, size, mode }) => ({ digest, size, mode }))).toEqual(STATES);
  },
);

test("a helper leaves to the worker what is gone, large, or no longer a regular file", () => {
  const root = workspace({ small: "1234567", large: "12345678", "folder/file": "" });
  fs.symlinkSync("small", `${root}/link`);
  execFileSync("mkfifo", [`${root}/pipe`]);
  const slotOf = hasherFor({ root, found: new SharedArrayBuffer(36) }, Buffer.alloc(8));
  expect(slotOf("small", 0)).toBe(8);
  for (const file of ["gone", "large", "folder", "link", "pipe"])
    expect(slotOf(file, 0), file).toBe(Slot.unsettled);
});

test("a move of many files is the same each time, is stale after one edit, and lands whole", async () => {
  const { runtime, root } = await openRuntime(FILES, { budget: { maxDurationMs: 60_000 } });
  setModes(root);
  const move = () => runtime.preview(`vsh.move("d", "e")`, { detail: "full" });
  const receipts = [await move(), await move(), await move()];
  for (const { changes } of receipts) {
    const befores = new Map(changes.map(({ from, before }) => [from, before]));
    expect(names.map((name) => befores.get(name))).toEqual(STATES);
  }
  writeFiles(root, { "d/999": "edited" });
  expect(await runtime.check(receipts[2].transaction)).toMatchObject({ paths: ["d/999"] });
  writeFiles(root, { "d/999": contentOf(999) });
  await accept(runtime, receipts[2]);
  expect(readFiles(`${root}/e`)["999"]).toBe(contentOf(999));
});
