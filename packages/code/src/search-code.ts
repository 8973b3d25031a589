import type { Finder, Found, FunctionContext, Match, RunLimits } from "@vsh/core";
import { argumentError, badPattern, checkLanguage, LANGUAGE_LIST } from "./errors.js";
import { noteGaps, wordTest } from "./gaps.js";
import { LANGUAGE_NAMES, type LanguageName, languageOf } from "./parser/languages.js";
import type { Analysis, SyntaxMatch } from "./parser/messages.js";
import type { Parser } from "./parser/parser.js";
import { nameOf } from "./parser/variables.js";

/** Stored with a transaction. */
export interface CodeQuery {
  pattern: string;
  language?: LanguageName;
}

/** Told of each file that a search comes to. There is an analysis if it was parsed. */
type Observer = (file: { path: string; text: string; holdsWords: boolean; analysis?: Analysis }) => void;

export function codeFinder(parser: Parser, query: CodeQuery, limits: RunLimits, observe?: Observer): Finder {
  const { pattern } = query;
  const hasWords = wordTest(pattern);
  return (path, text) => {
    const language = languageOf(path);
    if (query.language && !isDialect(language, query.language)) return [];
    // Parsing is far slower than this, and most files end here.
    const holdsWords = hasWords(text);
    const analysis =
      language && holdsWords ? parser.analyze(path, { language, text, pattern }, limits) : undefined;
    observe?.({ path, text, holdsWords, analysis });
    return analysis?.matches?.map((match) => foundOf(match, text)) ?? [];
  };
}

/** Whoever asks for TypeScript means its `.tsx` files too. */
function isDialect(language: LanguageName | undefined, of: LanguageName): boolean {
  return language === of || (language === "tsx" && of === "typescript");
}

function foundOf({ start, end, captures }: SyntaxMatch, text: string): Found {
  const texts = Object.entries(captures).map(([variable, span]) => [
    nameOf(variable),
    text.slice(span.start, span.end),
  ]);
  return { start, end, captures: Object.fromEntries(texts) };
}

export function searchCode(
  parser: Parser,
  context: FunctionContext,
  given: string,
  { language, ...options }: { language?: unknown; glob?: unknown },
): Match[] {
  const query = { pattern: given.trim(), language: checkLanguage(language) };
  const { pattern } = query;
  const met = new Set<LanguageName>(query.language && [query.language]);
  let other: string | undefined;
  const find = codeFinder(parser, query, context, ({ path, text, holdsWords, analysis }) => {
    const name = languageOf(path);
    if (name) met.add(name);
    else other ??= path;
    if (analysis) noteGaps(context, path, text, pattern, analysis);
    else if (holdsWords)
      context.notice("These hold the pattern's words, but there is no parser for them", path);
  });
  const matches = context.search(query, find, options);
  if (matches.length > 0) return matches;

  // No match must mean that there is none, and not that the question could not be asked.
  if (met.size === 0 && other !== undefined)
    throw argumentError(
      `There is no parser for any file that it came to, such as ${other}. ${LANGUAGE_LIST}`,
    );
  const languages = met.size > 0 ? [...met] : LANGUAGE_NAMES;
  const parses = (name: LanguageName) =>
    parser.analyze("the pattern", { language: name, text: "", pattern }, context).matches;
  if (!languages.some(parses)) throw badPattern(pattern, languages);
  return matches;
}
