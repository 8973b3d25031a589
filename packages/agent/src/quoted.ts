import { quoteData } from "@vsh/tool";
import { MAX_OUTPUT_CHARS, MAX_REASON_CHARS } from "./limits.js";

/** Untrusted text for the model, as data and within a bound. What is cut is said outside the quotation. */
export function quoted(
  label: string,
  text: string,
  { most = MAX_OUTPUT_CHARS, keep = "start" as "start" | "end" } = {},
): string {
  if (text.length <= most) return quoteData(label, text);
  const part = keep === "start" ? text.slice(0, most) : text.slice(-most);
  return `${quoteData(label, part.toWellFormed())}\nCut: this is only the ${keep}, ${most} characters of it.`;
}

/** `"a", "b" and 3 more`. */
export function namePaths(paths: readonly string[], most = 5): string {
  const named = paths.slice(0, most).map((path) => JSON.stringify(path));
  return named.join(", ") + (paths.length > most ? ` and ${paths.length - most} more` : "");
}

/** Words that the model may have chosen, marked so that they cannot pass for the status line's own. */
export function quoteReason(text: string): string {
  return JSON.stringify(text.length > MAX_REASON_CHARS ? `${text.slice(0, MAX_REASON_CHARS)}…` : text);
}
