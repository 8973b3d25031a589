// What a search by syntax may have passed over. Each gets a notice, so that a rename is never half done in silence.
import type { FunctionContext } from "@vsh/core";
import type { Analysis } from "./parser/messages.js";
import { VARIABLE } from "./parser/variables.js";

/** Tests whether a text holds each word of the pattern, as every match does. */
export function wordTest(pattern: string): (text: string) => boolean {
  const words = new Set(pattern.replace(VARIABLE, " ").match(/\w+/g));
  const expressions = [...words].map((word) => new RegExp(`\\b${word}\\b`));
  return (text) => expressions.every((expression) => expression.test(text));
}

export function noteGaps(
  context: FunctionContext,
  path: string,
  text: string,
  pattern: string,
  { matches, errors, lookalikes }: Analysis,
): void {
  if (!matches) {
    context.notice(
      "The pattern does not parse in the language of these files, so they were not searched",
      path,
    );
    return;
  }
  if (errors.some(({ start, end }) => wordTest(pattern)(text.slice(start, end))))
    context.notice("Matches may be missing where these files do not parse", path);
  if (lookalikes) context.notice(lookalikes, path);
}
