// Small questions about the place of something in a text.
import { newlineAt } from "../../text/line-endings.js";

export interface Span {
  start: number;
  end: number;
}

export function splice(text: string, start: number, end: number, inserted = ""): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** The end of what the sticky `pattern` matches at `at`. */
export function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return at + (pattern.exec(text)?.[0].length ?? 0);
}

export const lineStart = (text: string, at: number): number =>
  at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
/** Before the line's ending. */
export const lineEnd = (text: string, at: number): number => skip(/[^\r\n]*/y, text, at);
export const indentAt = (text: string, at: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, at), at))?.[0] ?? "";
export const startsLine = (text: string, at: number): boolean =>
  lineStart(text, at) + indentAt(text, at).length === at;
export const spansLines = (text: string, { start, end }: Span): boolean =>
  text.slice(start, end).includes("\n");

/** Splices in text that is written with line feeds, which become the endings that the file has there. */
export function spliceLines(text: string, start: number, end: number, inserted: string): string {
  return splice(text, start, end, inserted.replaceAll("\n", newlineAt(text, start)));
}

/** Removes the lines that `span` touches. A file with no final newline still has none. */
export function withoutLines(text: string, { start, end }: Span): string {
  const last = lineEnd(text, end);
  const head = text.slice(0, lineStart(text, start));
  return last === text.length ? head.replace(/\r?\n$/, "") : head + text.slice(skip(/\r?\n/y, text, last));
}
