import { EditError } from "../../edit/edit-error.js";
import { excerpt, hiddenDifference } from "../../edit/nearest-miss.js";
import type { OptionsOf } from "../../model/built-in-functions.js";
import { type DecodedText, decodeText, formatOf, type TextFormat } from "../../text/encoding.js";
import { type LineEndings, lastEndingIsCrlf, lineEndingsOf, toCrlf } from "../../text/line-endings.js";
import { linesAt } from "../../text/lines.js";
import type { Place, Tree } from "../../tree/index.js";
import { openForWriting } from "../files/writing.js";
import * as check from "./arguments.js";
import { decodeFile, encodeFor, PLAIN_UTF8, requireTextFile } from "./text-file.js";

export function write(tree: Tree, path: unknown, data: unknown, { expected }: OptionsOf<"write">): void {
  if (typeof data !== "string" && !(data instanceof Uint8Array)) {
    throw check.wrong(
      "data",
      "a string or bytes",
      data,
      `For JSON, give its text or use ${tree.say.function("setJson")}.`,
    );
  }
  const target = openForWriting(tree, check.text("path", path), { makeFolders: true });
  if (expected !== undefined) checkExpected(tree, target, expected);
  const contentFor = (old?: Buffer) =>
    typeof data === "string"
      ? inStyleOf(tree, target, old ? decodeText(old) : null, data)
      : Buffer.from(data);
  const { node } = target;
  if (!node) tree.put(target, tree.create("file", contentFor()));
  else tree.put(target, node.replaced(typeof data === "string" ? contentFor : contentFor()));
}

function checkExpected(tree: Tree, { node, given }: Place, expected: unknown): void {
  const mustBeNew = () => tree.say.options({ expected: null });
  if (expected === null) {
    if (node) throw new EditError(`${given} already exists, and ${mustBeNew()} says that it must not.`);
    return;
  }
  if (typeof expected !== "string" && !(expected instanceof Uint8Array)) {
    throw check.wrong("expected", `the file's whole text, or ${tree.say.value(null)}`, expected);
  }
  if (!node) throw new EditError(`${given} does not exist. To create it, pass ${mustBeNew()}.`);
  node.expect((bytes) => {
    if (typeof expected !== "string") {
      if (!bytes.equals(expected)) throw new EditError(`${given} does not hold the expected bytes.`);
      return;
    }
    const { text, bom } = decodeText(bytes) ?? decodeFile(tree, given, bytes);
    const wanted = withEndings(bom ? withoutBom(expected) : expected, lineEndingsOf(text));
    if (text !== wanted) throw new EditError(describeDifference(given, text, wanted));
  });
}

function describeDifference(path: string, actual: string, expected: string): string {
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const [line] = linesAt(actual, [at]);
  return (
    `${path} does not hold the expected text. At line ${line} it has ${excerpt(actual, at)} where ` +
    `${excerpt(expected, at)} was expected.${hiddenDifference(actual, at, expected, at)} Read it again, and pass its whole text as expected.`
  );
}

/** `text` as the file that it replaces was saved. */
function inStyleOf(
  { notices }: Tree,
  { given, path }: Place,
  current: DecodedText | null,
  text: string,
): Buffer {
  if (!current) return encodeFor(given, text, PLAIN_UTF8);
  const body = current.bom ? withoutBom(text) : text;
  const endings = lineEndingsOf(current.text);
  const styled = withEndings(body, endings);
  const bytes = encodeFor(given, styled, current);
  if (styled.length !== body.length) notices.add("keptCrlf", path);
  else if (endings === "crlf" && lineEndingsOf(body) === "mixed") notices.add("mixedEndings", path);
  if (current.encoding === "latin1") notices.add("latin1", given);
  else if (current.bom) notices.add("keptFormat", path);
  if (text.endsWith("\n")) notices.withdraw("lostNewline", path);
  else if (text !== "" && current.text.endsWith("\n")) notices.add("lostNewline", path);
  return bytes;
}

/** Text with only LF takes a CRLF file's endings. Text that has a CRLF of its own is meant as it is. */
function withEndings(text: string, endings: LineEndings): string {
  return endings === "crlf" && !text.includes("\r\n") ? toCrlf(text) : text;
}

function withoutBom(text: string): string {
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}

type Style = TextFormat & { crlf: boolean };

/** The style of content that `append` made, so that a loop of appends does not scan the file each time. */
const styles = new WeakMap<Buffer, Style>();

export function append(tree: Tree, path: unknown, data: unknown): void {
  if (typeof data !== "string" && !(data instanceof Uint8Array))
    throw check.wrong("data", "a string or bytes", data);
  const target = openForWriting(tree, check.text("path", path), { makeFolders: true });
  const { node, given } = target;
  if (!node) {
    const bytes = typeof data === "string" ? encodeFor(given, data, PLAIN_UTF8) : Buffer.from(data);
    tree.put(target, tree.create("file", bytes));
    return;
  }
  let style: Style | undefined;
  const entry = node.extended((head) => {
    if (typeof data !== "string") return data;
    style = styles.get(head) ?? styleOf(head, requireTextFile(tree, given, formatOf(head)));
    return encodeFor(given, style.crlf ? toCrlf(data) : data, { encoding: style.encoding, bom: false });
  });
  tree.put(target, entry);
  if (style) styles.set(entry.bytes, style);
}

/** New lines end as the last one does, which is also right for a file with mixed endings. */
function styleOf(bytes: Buffer, { encoding, bom }: TextFormat): Style {
  return { encoding, bom, crlf: lastEndingIsCrlf(bytes, encoding) };
}
