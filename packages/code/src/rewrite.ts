// Fills a rewrite with what a pattern captured. ast-grep's own edits drop a BOM, and expand no variable.
import type { Analysis, Capture, Span, SyntaxMatch } from "./parser/messages.js";
import { VARIABLE } from "./parser/variables.js";

/** Stands for a line break inside a string while code is indented. It is no character, so no source has it. */
const STRING_BREAK = "\uffff";

/** The new text of each match. Matches inside a capture are rewritten too, so `f(f(1))` becomes `g(g(1))`. */
export function rewriteAll(text: string, { matches = [], strings }: Analysis, rewrite: string): string[] {
  const source = withStringBreaks(text, strings);
  const results: string[] = [];

  /** The source of `span`, which lies in the match at `outer`, with the matches in it replaced. */
  const textOf = (span: Span, outer: number) => {
    let result = "";
    let kept = span.start;
    for (let inner = outer + 1; (matches[inner]?.start ?? span.end) < span.end; inner++) {
      const { start, end } = matches[inner] as SyntaxMatch;
      if (start < kept || end > span.end) continue;
      result += source.slice(kept, start) + results[inner];
      kept = end;
    }
    return result + source.slice(kept, span.end);
  };
  // The last first, since a match needs those inside it.
  for (let index = matches.length - 1; index >= 0; index--)
    results[index] = fill(rewrite, source, matches[index] as SyntaxMatch, (span) => textOf(span, index));
  return source === text ? results : results.map((result) => result.replaceAll(STRING_BREAK, "\n"));
}

function withStringBreaks(text: string, strings: readonly Span[]): string {
  if (text.includes(STRING_BREAK)) return text;
  let result = "";
  for (const { start, end } of strings) {
    if (start >= result.length)
      result += text.slice(result.length, start) + text.slice(start, end).replaceAll("\n", STRING_BREAK);
  }
  return result + text.slice(result.length);
}

function fill(rewrite: string, source: string, match: SyntaxMatch, textOf: (span: Span) => string): string {
  // Asked only when a line is added: in a minified file, each answer costs the whole file.
  const indent = () => indentAt(source, match.start);
  const newline = () => newlineAt(source, match.start);
  const template = rewrite.replace(/\r?\n(?=([^\r\n])?)/g, (_, next) => newline() + (next ? indent() : ""));

  let result = "";
  let rest = 0;
  for (const { 0: variable, index } of template.matchAll(VARIABLE)) {
    const capture: Capture | undefined = match.captures[variable];
    if (!capture) continue;
    result += template.slice(rest, index);
    rest = index + variable.length;
    const isEmpty = capture.start === capture.end;
    const comma = /^\s*, */.exec(template.slice(rest))?.[0] ?? "";

    let filled = textOf(capture);
    if (capture.commentsEnd !== undefined) {
      // Whatever follows must not end up inside a comment.
      filled += comma && !capture.hasComma && !isEmpty ? "," : "";
      filled += source.slice(capture.end, capture.commentsEnd).trimEnd();
      if (!/^\r?\n/.test(template.slice(rest + comma.length)))
        filled += newline() + indentAt(source, capture.start);
      rest += comma.length;
    } else if (isEmpty) {
      // An empty list takes one comma with it: `f($$$A, b)` is `f(b)`.
      if (comma) rest += comma.length;
      else result = result.replace(/,\s*$/, "");
    }
    result += result.includes("\n")
      ? reindent(filled, indentAt(source, capture.start), indentAt(result, result.length))
      : filled;
  }
  return result + template.slice(rest);
}

function newlineAt(text: string, at: number): string {
  const next = text.indexOf("\n", at);
  return text[(next < 0 ? text.lastIndexOf("\n") : next) - 1] === "\r" ? "\r\n" : "\n";
}

function indentAt(text: string, at: number): string {
  const pattern = /[ \t]*/y;
  pattern.lastIndex = at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  return pattern.exec(text)?.[0] ?? "";
}

function reindent(code: string, from: string, to: string): string {
  return from === to ? code : code.replace(new RegExp(`\\n${from}(?![\\r\\n])`, "g"), `\n${to}`);
}
