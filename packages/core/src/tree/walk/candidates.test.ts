import fs from "node:fs";
import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { writeFiles } from "@vsh/testing";
import { openRuntime } from "@vsh/testing/runtime";
import { expect, test } from "vitest";
import { HELPER_BATCH_FILES, UNAIDED_FILES } from "../../limits.js";
import { Candidates } from "./candidates.js";

const COUNT = UNAIDED_FILES + 3 * HELPER_BATCH_FILES;
const nameOf = (index) => `d/${String(index).padStart(5, "0")}`;
const late = (offset) => nameOf(COUNT - 10 - offset);

async function manyFiles() {
  const opened = await openRuntime({ [nameOf(0)]: "plain\n" }, { budget: { maxDurationMs: 60_000 } });
  for (let index = 1; index < COUNT; index++)
    fs.linkSync(`${opened.root}/${nameOf(0)}`, `${opened.root}/${nameOf(index)}`);
  const special = [
    Buffer.from("\ufeffneedle", "utf16le"),
    "a needle",
    `${"x".repeat(2 ** 20)} needle`,
    "\0needle",
    "NEEDLE",
  ];
  for (const [offset, content] of special.entries()) {
    fs.rmSync(`${opened.root}/${late(offset)}`);
    writeFiles(opened.root, { [late(offset)]: content });
  }
  return opened;
}

/** What is left to the search of the files that it hands out, and the bytes that it passes over. */
async function drained(root, { scratchBytes, waitMs }) {
  let scanned = 0;
  const disk = { root, scratch: Buffer.alloc(scratchBytes), meter: { scan: (bytes) => (scanned += bytes) } };
  const candidates = new Candidates(disk, { text: "needle" }, (file) => file === late(7));
  for (let index = 0; index < COUNT; index++) candidates.add(nameOf(index));
  await setTimeout(waitMs);
  const left = [];
  candidates.drain((file, index) => left.push([file, nameOf(index)]));
  candidates.close();
  return { left: left.slice(UNAIDED_FILES), scanned };
}

const DRAINED = {
  left: [7, 3, 2, 1, 0].map((offset) => [late(offset), late(offset)]),
  scanned: 6 * (COUNT - UNAIDED_FILES - 5),
};

test("only plain files on disk that lack the text are ruled out", async () => {
  const { root } = await manyFiles();
  expect(await drained(root, { scratchBytes: 1024, waitMs: 0 })).toEqual(DRAINED);
});

test.skipIf(availableParallelism() < 2)("helpers alone rule out the same files", async () => {
  const { root } = await manyFiles();
  // No file fits in one byte, so the searching thread can rule none out itself.
  const start = Date.now();
  const withMoreTime = () => drained(root, { scratchBytes: 1, waitMs: 100 + Date.now() - start });
  await expect.poll(withMoreTime, { timeout: 40_000 }).toEqual(DRAINED);
});

test("a large search names a file by the link that led to it", async () => {
  const { runtime, root } = await manyFiles();
  writeFiles(root, { "elsewhere/target": "needle" });
  fs.symlinkSync("../elsewhere/target", `${root}/${late(300)}.link`);
  const { result } = await runtime.preview(`vsh.search("needle", { cwd: "d" }).map((it) => it.path)`);
  expect(result).toEqual([`${late(300)}.link`, ...[2, 1, 0].map(late)]);
});

test("a large search gives the same each time, sees the run's own files, and is checked again at commit", async () => {
  const { runtime, root } = await manyFiles();
  const program = `vsh.write("${late(5)}", "my needle"); const all = () => vsh.search("needle").map((it) => it.path).join();
    [...new Set([all(), all(), all(), all()])]`;
  const { result, notices, transaction } = await runtime.preview(program);
  expect(result).toEqual([[5, 2, 1, 0].map(late).join()]);
  expect(notices.join()).toContain(late(3));
  await runtime.approve(transaction, { principal: "reviewer" });
  writeFiles(root, { [late(4)]: "needle" });
  await expect(runtime.commit(transaction)).rejects.toMatchObject({ code: "stale", paths: [late(4)] });
});
