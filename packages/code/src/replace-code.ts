import type { FunctionContext } from "@vsh/core";
import { argumentError, badPattern, checkLanguage, editError, LANGUAGE_LIST } from "./errors.js";
import { noteGaps } from "./gaps.js";
import { languageOf } from "./parser/languages.js";
import type { Span } from "./parser/messages.js";
import type { Parser } from "./parser/parser.js";
import { capturedBy, VARIABLE } from "./parser/variables.js";
import { rewriteAll } from "./rewrite.js";

export function replaceCode(
  parser: Parser,
  context: FunctionContext,
  [path, given, rewrite]: [path: string, pattern: string, rewrite: string],
  options: { count?: unknown; language?: unknown },
): number {
  const pattern = given.trim();
  const language = checkLanguage(options.language) ?? languageOf(path);
  if (!language) {
    throw argumentError(
      `There is no parser for ${path}. ${LANGUAGE_LIST} If it is one of them, name it in the option language.`,
    );
  }
  checkVariables(pattern, rewrite);

  const find = (text: string) => {
    const analysis = parser.analyze(path, { language, text, pattern }, context);
    if (!analysis.matches) throw badPattern(pattern, [language]);
    noteGaps(context, path, text, pattern, analysis);
    const replacements = rewriteAll(text, analysis, rewrite);
    const edits = analysis.matches.map(({ start, end }, index) => ({
      start,
      end,
      replacement: replacements[index] ?? "",
    }));
    if (edits.length === 0) return edits;

    const edited = applied(text, edits);
    // Grammars lag behind their languages, so errors that the file had already do not count.
    const { errors } = parser.analyze(path, { language, text: edited }, context);
    if (errors.length > analysis.errors.length) throw breaksSyntax(path, edited, errors[0]);
    if (dropsComment(text, analysis.comments, edits))
      context.notice("A comment inside a match was in none of its variables, and is gone from", path);
    return edits;
  };
  return context.replace(path, find, options.count);
}

type Edit = Span & { replacement: string };

function checkVariables(pattern: string, rewrite: string): void {
  const known = capturedBy(pattern);
  const unknown = rewrite.match(VARIABLE)?.find((variable) => !known.includes(variable));
  if (unknown === undefined) return;
  const has =
    known.length === 0 ? "It captures nothing: name each variable, as in $$$A" : `It has ${known.join(", ")}`;
  throw argumentError(`The rewrite uses ${unknown}, which the pattern does not capture. ${has}.`);
}

function applied(text: string, edits: readonly Edit[]): string {
  let result = "";
  let kept = 0;
  for (const { start, end, replacement } of edits) {
    if (start < kept) continue;
    result += text.slice(kept, start) + replacement;
    kept = end;
  }
  return result + text.slice(kept);
}

function dropsComment(text: string, comments: readonly Span[], edits: readonly Edit[]): boolean {
  let next = 0;
  return comments.some(({ start, end }) => {
    while ((edits[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    const edit = edits[next];
    const firstLine = text.slice(start, end).split("\n", 1)[0]?.trim() ?? "";
    return edit !== undefined && edit.start <= start && !edit.replacement.includes(firstLine);
  });
}

function breaksSyntax(path: string, edited: string, error: Span | undefined): Error {
  const before = edited.slice(0, error?.start).split("\n");
  const line =
    (before.at(-1)?.slice(-80) ?? "") + (edited.slice(error?.start).split(/\r?\n/, 1)[0]?.slice(0, 80) ?? "");
  return editError(
    `The rewrite would break the syntax of ${path}, whose line ${before.length} would have ${JSON.stringify(line.trim())}.`,
  );
}
