import type { Flags } from "./flags.js";
import type { Invocation } from "./invocation.js";

export const PAGE_FLAGS = {
  limit: { value: "N", number: true, help: "Show at most this many (default 50, at most 1000)" },
  cursor: { value: "CURSOR", help: "Go on from an earlier page" },
} as const satisfies Flags;

/** The command for the page after this one, if there is one. `words` repeat this page's query. */
export function nextPage(
  invocation: Invocation,
  words: string[],
  limit: number | undefined,
  next: string | null,
) {
  if (next === null) return [];
  const size = limit === undefined ? [] : ["--limit", `${limit}`];
  return [
    "",
    `More: ${invocation.terminal.style.cyan(invocation.commandLine(...words, ...size, `--cursor=${next}`))}`,
  ];
}
