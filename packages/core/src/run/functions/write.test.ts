import fs from "node:fs";
import { readFiles } from "@vsh/testing";
import { runOn } from "@vsh/testing/runtime";
import { describe, expect, test } from "vitest";

const utf16le = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const utf16be = (text) => utf16le(text).swap16();
const latin1 = (text) => Buffer.from(text, "latin1");
const bytesOf = (root, path = "f") => fs.readFileSync(`${root}/${path}`);

describe("a file keeps the way that it was saved", () => {
  const savedAs = {
    "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
    "UTF-16LE": utf16le,
    "UTF-16BE": utf16be,
    "Latin-1": latin1,
    CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
    "UTF-16 with CRLF": (text) => utf16le(text.replaceAll("\n", "\r\n")),
  };
  describe.each(Object.entries(savedAs))("%s", (_, save) => {
    test.each([
      [`vsh.write("f", vsh.read("f").replace("thé", "café"))`, "café\nmilk\n"],
      [`vsh.write("f", "café\\nmilk\\n", { expected: "thé\\nmilk\\n" })`, "café\nmilk\n"],
      [`vsh.append("f", "é\\n"); vsh.append("f", "ü\\n")`, "thé\nmilk\né\nü\n"],
    ])("%s", async (program, after) => {
      const { root, state } = await runOn({ f: save("thé\nmilk\n") }, program);
      expect(state).toBe("auto_approved");
      expect(bytesOf(root)).toEqual(save(after));
    });
  });

  test("a BOM in the new text is not doubled", async () => {
    const { root } = await runOn({ f: "\ufeffa" }, `vsh.write("f", fs.readFileSync("f", "utf8") + "b")`);
    expect(bytesOf(root)).toEqual(Buffer.from("\ufeffab"));
  });

  test("its mode stays, and a new file's follows the umask", async () => {
    const { root } = await runOn(
      { f: { content: "a", mode: 0o751 }, like: "" },
      `vsh.write("f", "b"); vsh.write("g", "c")`,
    );
    const mode = (name) => fs.statSync(`${root}/${name}`).mode & 0o777;
    expect([mode("f"), mode("g")]).toEqual([0o751, mode("like")]);
  });

  test.each([
    ["a\r\n", `"b\\n"`, /CRLF.*"f"/],
    ["a\r\n", `"new\\n" + vsh.read("f")`, /now has LF too: "f"/],
    ["a\n", `"b"`, /No longer ends with a newline: "f"/],
    [utf16le("a"), `"b"`, /encoding and BOM/],
    [latin1("é"), `"b"`, /Latin-1/],
  ])("what was kept or lost is in a notice: %j", async (f, text, notice) => {
    expect((await runOn({ f }, `vsh.write("f", ${text})`)).notices.join()).toMatch(notice);
  });

  test("bytes are written as they are", async () => {
    const { root } = await runOn({ f: utf16le("a\r\n") }, `vsh.write("f", new Uint8Array([0, 10, 255]))`);
    expect([...bytesOf(root)]).toEqual([0, 10, 255]);
  });
});

test.each([
  [{ f: latin1("é") }, `vsh.append("f", "€")`, /Latin-1, which cannot hold "€" \(U\+20AC\)/],
  [{ f: "a" }, `vsh.write("f", "😀".slice(0, 1))`, /half of a character/],
  [{ f: "a\nb\n" }, `vsh.write("f", "", { expected: "a\\nc\\n" })`, /At line 2 it has "a\\nb\\n"/],
  [{ f: "a" }, `vsh.write("f", "", { expected: null })`, /already exists/],
  [{}, `vsh.write("f", "", { expected: "" })`, /does not exist/],
  [{ f: "a" }, `vsh.write("f", "", { expect: "a" })`, /\{ expected \}\): There is no option "expect"/],
  [{}, `vsh.write("f", { a: 1 })`, /JSON\.stringify/],
  [{}, `vsh.write("f")`, /not undefined/],
  [{ f: Buffer.of(0, 1) }, `vsh.append("f", "x")`, /binary/],
  [{ "d/a": "" }, `vsh.write("d", "x")`, /EISDIR/],
  [{ f: "" }, `vsh.write("f/g", "x")`, /ENOTDIR/],
])("%j refuses %s", async (files, program, message) => {
  const { state, error } = await runOn(files, program);
  expect(state).toBe("failed");
  expect(error.message).toMatch(message);
});

test("a write that fails makes no folders", async () => {
  expect((await runOn({}, `try { vsh.write("a/b/c", "x", { expected: "y" }) } catch {}`)).state).toBe(
    "no_changes",
  );
});

test("appending to a copy leaves the original alone", async () => {
  const program = `vsh.write("a", "1"); vsh.append("a", "2"); vsh.copy("a", "b"); vsh.append("a", "x"); vsh.append("b", "y")`;
  expect(readFiles((await runOn({}, program)).root)).toEqual({ a: "12x", b: "12y" });
});

test("a large file and its copies each get their own appends, however long", async () => {
  const text = "a line\n".repeat(100_000);
  const program = `vsh.copy("a", "b"); vsh.copy("a", "c"); vsh.copy("a", "d");
    vsh.append("a", "1"); vsh.append("b", "2"); vsh.append("a", "3".repeat(100_000)); vsh.append("c", "4")`;
  const files = readFiles((await runOn({ a: text }, program)).root);
  expect(Object.values(files).map((it) => it.replace(text, "old "))).toEqual([
    `old 1${"3".repeat(100_000)}`,
    "old 2",
    "old 4",
    "old ",
  ]);
});

describe.each([Buffer.from, utf16le, utf16be])("an appended line ends as the last one does: %#", (save) => {
  test.each([
    ["a\nb\r\nc", "\r\n"],
    ["a\r\nb\nc\r", "\n"],
    ["\r\n", "\r\n"],
    ["\n", "\n"],
    ["", "\n"],
    // In UTF-16, these hold the bytes of a line feed, one byte out of step.
    ["a\r\nਊĀਊ", "\r\n"],
  ])("%j", async (text, ending) => {
    const { root } = await runOn({ f: save(text) }, `vsh.append("f", "x\\n")`);
    expect(bytesOf(root)).toEqual(save(`${text}x${ending}`));
  });
});

test("many edits of one file count its size once", async () => {
  const program = `for (let i = 0; i < 50; i++) { vsh.append("f", "x"); vsh.replace("f", "<" + i + ">", "<" + (i + 1) + ">") }`;
  const { state, usage } = await runOn({ f: `<0>${"a".repeat(997)}` }, program);
  expect([state, usage.readBytes, usage.writeBytes]).toEqual(["auto_approved", 1000, 1051]);
});

describe("an overwrite is blind", () => {
  test.each([
    [true, `vsh.write("f", "new\\n")`],
    [true, `vsh.read("f", { toLine: 1 }); vsh.write("f", "new\\n")`],
    [true, `vsh.search("one"); vsh.write("f", "new\\n")`],
    [true, `vsh.remove("f"); vsh.write("f", "new\\n")`],
    [true, `vsh.write("f", "new\\n"); vsh.write("f", vsh.read("f") + "more\\n")`],
    [true, `vsh.copy("g", "f", { overwrite: true })`],
    [false, `vsh.read("f", { toLine: 9 }); vsh.write("f", "new\\n")`],
    [false, `vsh.write("t", vsh.read("f") + "x\\n"); vsh.move("t", "f", { overwrite: true })`],
    [false, `vsh.append("f", "x\\n"); vsh.write("f", vsh.read("f").toUpperCase())`],
    [false, `fs.appendFileSync("f", "x\\n")`],
  ])("%s: %s", async (isBlind, program) => {
    const { rules } = await runOn({ f: "one\ntwo\n", g: "other\n" }, program);
    expect(rules).toEqual(isBlind ? ["blind-overwrite"] : []);
  });
});
