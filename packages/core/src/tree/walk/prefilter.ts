import { isAscii } from "node:buffer";
import type { SearchQuery } from "../../model/query.js";
import { escapeRegExp } from "../../text/escape-regexp.js";
import { byteFinder, textFinder } from "../../text/find.js";
import { requiredTexts } from "./required-text.js";

export type TextNeedle = Exclude<SearchQuery["needle"], { functions: string }>;

/** Quick ways to pass over what cannot match. */
export interface Prefilter {
  /** For UTF-8 or Latin-1, in which ASCII has the same bytes. Most files are ruled out without being decoded. */
  mayHold(bytes: Buffer): boolean;
  /** A place in the next line that may match, or -1. */
  nextIn(text: string, from: number): number;
}

/** Undefined if any line may match. */
export function prefilterFor(needle: TextNeedle): Prefilter | undefined {
  if ("text" in needle) {
    const { text: wanted } = needle;
    // Of text with other letters, its longest ASCII part can still rule a file out.
    const [part = ""] = wanted.split(/[\x80-\uffff]+/).sort((a, b) => b.length - a.length);
    return { mayHold: byteFinder(part), nextIn: textFinder(wanted) };
  }
  const texts = requiredTexts(needle.source, needle.flags);
  if (!texts) return undefined;
  const anyText = new RegExp(texts.map(escapeRegExp).join("|"), `${needle.flags}g`);
  const nextIn = (text: string, from: number) => {
    anyText.lastIndex = from;
    return anyText.exec(text)?.index ?? -1;
  };
  // Outside ASCII, "K" and "s" have other capitals.
  if (anyText.ignoreCase)
    return { mayHold: (bytes) => !isAscii(bytes) || nextIn(bytes.toString("latin1"), 0) >= 0, nextIn };
  const finders = texts.map(byteFinder);
  return { mayHold: (bytes) => finders.some((holds) => holds(bytes)), nextIn };
}
