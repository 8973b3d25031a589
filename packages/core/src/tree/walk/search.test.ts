import { writeFiles } from "@vsh/testing";
import { openRuntime, runOn } from "@vsh/testing/runtime";
import { expect, test } from "vitest";
import { MAX_UNDIGESTED_BYTES } from "../../limits.js";

const where = ({ result }) => result.map(({ path, line, column }) => `${path}:${line}:${column}`);
const files = {
  "a.txt": "one\nTwo two two\n\nthé a.c\n",
  "d/crlf.txt": "\ufefftwo\r\nend",
  "d/latin1.md": Buffer.from("thé\n", "latin1"),
  "d/wide.txt": Buffer.from("\ufeffx\r\ntwo\r\n", "utf16le"),
  binary: Buffer.from("two\0"),
};

test.each([
  [`"two"`, ["a.txt:2:5", "d/crlf.txt:1:1", "d/wide.txt:2:1"]],
  [`"TWO", { ignoreCase: true, limit: 2 }`, ["a.txt:2:1", "d/crlf.txt:1:1"]],
  [`/^two$/g`, ["d/crlf.txt:1:1", "d/wide.txt:2:1"]],
  [`/^$/`, ["a.txt:3:1"]],
  [`"thé"`, ["a.txt:4:1", "d/latin1.md:1:1"]],
  [`"A.C", { ignoreCase: true }`, ["a.txt:4:5"]],
  [`"o.e"`, []],
  [`/on.|en?d$|TWO/`, ["a.txt:1:1", "d/crlf.txt:2:1"]],
  [`/\\bTWO$/i`, ["a.txt:2:9", "d/crlf.txt:1:1", "d/wide.txt:2:1"]],
  [`"end"`, ["d/crlf.txt:2:1"]],
  [`/t/, { cwd: "d", glob: "**/*.md" }`, ["d/latin1.md:1:1"]],
])("search(%s)", async (args, places) => {
  expect(where(await runOn(files, `vsh.search(${args})`))).toEqual(places);
});

test("context stops at the ends of the file", async () => {
  expect((await runOn(files, `vsh.search("Two", { context: 2 })`)).result).toEqual([
    { path: "a.txt", line: 2, column: 1, text: "Two two two", before: ["one"], after: ["", "thé a.c"] },
  ]);
});

test("a match is found far into a large file, and its line is clipped round it", async () => {
  const [match] = (
    await runOn({ f: `${"😀".repeat(200_001)}needle${"😀".repeat(500)}` }, `vsh.search("needle")`)
  ).result;
  expect(match).toEqual({
    path: "f",
    line: 1,
    column: 400_003,
    text: `${"😀".repeat(73)}needle${"😀".repeat(73)}`,
  });
});

test("it sees what the program wrote, moved and removed, and passes over a pipe", async () => {
  const program = `vsh.write("new", "hit"); vsh.move("d", "e"); vsh.remove("gone"); vsh.search("hit")`;
  const receipt = await runOn({ "d/f": "hit", gone: "hit", pipe: { pipe: true } }, program);
  expect(where(receipt)).toEqual(["e/f:1:1", "new:1:1"]);
});

test("a glob that ripgrep would take at any depth gets a notice", async () => {
  expect((await runOn(files, `vsh.search("thé", { glob: "*.md" })`)).notices.join()).toMatch(
    /"\*\.md" does not look in subfolders/,
  );
});

test.each([
  [`"one|end"`, /taken literally/],
  [`/one\\r?\\nTwo/`, /No one line matched/],
  [`"two", { glob: "d" }`, /this is a folder: "d"\. Add \/\*\*/],
  [`"absent"`, /^$/],
  [`/absent[^\\n]/, { glob: "a.txt" }`, /^$/],
  [`"absent", { glob: "*" }`, /^$/],
])("search(%s) finds nothing, with the notice %s", async (args, notice) => {
  const { result, notices } = await runOn(files, `vsh.search(${args})`);
  expect(result).toEqual([]);
  expect(notices.join()).toMatch(notice);
});

test.each([
  [`"a\\nb"`, /one line at a time/],
  [`""`, /some text or a RegExp/],
  [`"a", { include: "*.ts" }`, /no option "include"/],
  [`"a", { cwd: "a.txt" }`, /cwd is a folder/],
])("search(%s) fails", async (args, message) => {
  expect((await runOn(files, `vsh.search(${args})`)).error.message).toMatch(message);
});

test("searches whose results are too many to keep until the end are checked at commit like the rest", async () => {
  const many = `${"hit ".repeat(25)}\n`.repeat(MAX_UNDIGESTED_BYTES / 400);
  const { runtime, root } = await openRuntime({ a: many, b: many, c: many });
  const searches = `for (const glob of "abc") vsh.search("hit", { glob });`;
  const { transaction } = await runtime.preview(`${searches} vsh.write("out", "")`);
  expect(await runtime.check(transaction)).toMatchObject({ paths: [] });
  writeFiles(root, { a: `${many}hit`, b: `${many}miss`, c: `${many}hit` });
  expect(await runtime.check(transaction)).toMatchObject({ paths: ["a", "c"] });
});
