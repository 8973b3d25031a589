import { EditError } from "../../edit/edit-error.js";
import { nearestMiss } from "../../edit/nearest-miss.js";
import type { OptionsOf } from "../../model/built-in-functions.js";
import type { Found } from "../../model/functions.js";
import type { Phrases } from "../../model/notation.js";
import { textFinder } from "../../text/find.js";
import { toCrlf } from "../../text/line-endings.js";
import { linesAt } from "../../text/lines.js";
import type { Tree } from "../../tree/index.js";
import * as check from "./arguments.js";
import { editText } from "./edit-text.js";

type Span = [start: number, end: number];

export function replace(
  tree: Tree,
  path: unknown,
  old: unknown,
  fresh: unknown,
  options: OptionsOf<"replace">,
): number {
  const hint = "Matching is literal. For a pattern, edit what vsh.read gives, and pass that to vsh.write.";
  const given = check.text("path", path);
  const needle = check.text("old", old, hint);
  const replacement = check.text("new", fresh, hint);
  if (needle === "") throw new check.ArgumentError("old is empty. To add text at the end, use vsh.append.");
  const wanted = wantedCount(options.count);

  let replaced = 0;
  editText(tree, given, (text) => {
    const spans = findAll(text, needle);
    if (spans.length === 0 && wanted !== 0)
      throw new EditError(`${given} does not hold the text to replace. ${nearestMiss(text, needle)}`);
    checkCount(tree.say, `${given} holds the text to replace`, text, spans, wanted);
    replaced = spans.length;
    return splice(text, spans, replacement);
  });
  return replaced;
}

/** For a function that the host added, which finds its own matches. */
export function replaceFound(
  tree: Tree,
  path: string,
  find: (text: string) => (Found & { replacement: string })[],
  count: unknown,
): number {
  const wanted = wantedCount(count);
  let replaced = 0;
  editText(tree, path, (text) => {
    const found = find(text);
    if (found.length === 0 && wanted !== 0) throw new EditError(`${path} has no match for the pattern.`);
    checkCount(
      tree.say,
      `${path} matches the pattern`,
      text,
      found.map(({ start, end }) => [start, end]),
      wanted,
    );
    replaced = found.length;
    let result = "";
    let kept = 0;
    for (const { start, end, replacement } of found) {
      if (start < kept) continue;
      result += text.slice(kept, start) + replacement;
      kept = end;
    }
    return result + text.slice(kept);
  });
  return replaced;
}

function wantedCount(count: unknown): number | "all" {
  if (typeof count === "string" && count !== "all") throw check.wrong("count", 'a number or "all"', count);
  return count === "all" ? count : (check.count("count", count, 0) ?? 1);
}

/** Matches that do not overlap. In text with only LF, each LF matches either kind of line ending. */
function findAll(text: string, needle: string): Span[] {
  const lines = needle.includes("\r") || !text.includes("\r\n") ? [needle] : needle.split("\n");
  const findFirst = textFinder(lines[0] || "\n");
  const spans: Span[] = [];
  let searchFrom = 0;
  for (let at = findFirst(text, 0); at >= 0; at = findFirst(text, searchFrom)) {
    const takesCr = lines[0] === "" && text[at - 1] === "\r" && at > (spans.at(-1)?.[1] ?? 0);
    const start = takesCr ? at - 1 : at;
    const end = endOfMatch(text, start, lines);
    if (end >= 0) spans.push([start, end]);
    searchFrom = Math.max(end, at + 1);
  }
  return spans;
}

function endOfMatch(text: string, start: number, lines: readonly string[]): number {
  let at = start;
  for (const [index, line] of lines.entries()) {
    if (index > 0) {
      if (text[at] === "\r") at++;
      if (text[at++] !== "\n") return -1;
    }
    if (!text.startsWith(line, at)) return -1;
    at += line.length;
  }
  return at;
}

/** New lines end as the line that they are put in does. */
function splice(text: string, spans: readonly Span[], replacement: string): string {
  const adapts = replacement.includes("\n") && !replacement.includes("\r\n") && text.includes("\r\n");
  const withCrlf = adapts ? toCrlf(replacement) : replacement;
  let result = "";
  let kept = 0;
  let newline = -1;
  for (const [start, end] of spans) {
    if (adapts && newline < start) newline = text.indexOf("\n", start);
    const isCrlf = adapts && text[(newline < 0 ? text.lastIndexOf("\n") : newline) - 1] === "\r";
    result += text.slice(kept, start) + (isCrlf ? withCrlf : replacement);
    kept = end;
  }
  return result + text.slice(kept);
}

function checkCount(
  say: Phrases,
  subject: string,
  text: string,
  spans: Span[],
  wanted: number | "all",
): void {
  if (wanted === "all" || spans.length === wanted) return;
  const starts = spans.slice(0, 20).map(([start]) => start);
  const lines = `${linesAt(text, starts).join(", ")}${spans.length > starts.length ? ", …" : ""}`;
  throw new EditError(
    `${subject} ${spans.length === 1 ? "once, on line" : `${spans.length} times, on lines`} ` +
      `${lines}, but ${wanted} ${wanted === 1 ? "was" : "were"} expected. Include more of the text round the one ` +
      `that you mean, or pass ${say.options({ count: spans.length })} or ${say.options({ count: "all" })}.`,
  );
}
