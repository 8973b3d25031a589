import { hash } from "node:crypto";
import { spellHidden } from "@vsh/core/hidden-characters";
import { clipPhrase } from "./clip.js";
import { PHRASE_BYTES } from "./limits.js";

/**
 * Untrusted text, unchanged, between two lines that it cannot forge: their tag is a digest of the text.
 * `label` says what the text is. One line break is added before the closing tag.
 */
export function quoteData(label: string, text: string): string {
  let tag = text;
  do tag = `data-${hash("sha256", tag).slice(0, 12)}`;
  while (text.includes(tag));
  return `<${tag} ${oneLine(label)}>\n${text}\n</${tag}>`;
}

/** Text for one of the host's own lines: it cannot end that line, or hide or reorder any of it. */
export function oneLine(text: string): string {
  return spellHidden(text);
}

/** The same, with an ellipsis if it was longer than `bytes`. */
export function shortLine(text: string, bytes = PHRASE_BYTES): string {
  return clipPhrase(oneLine(text), bytes);
}

export function quotePath(path: string): string {
  return oneLine(JSON.stringify(path));
}
