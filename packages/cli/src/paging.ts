import type { AuditEvent, Page, Runtime } from "@vsh/core";
import type { Flags } from "./flags.js";
import type { Invocation } from "./invocation.js";
import { MAX_PAGE_ITEMS } from "./limits.js";

export const PAGE_FLAGS = {
  limit: { value: "N", number: true, help: `Show at most this many (default 50, at most ${MAX_PAGE_ITEMS})` },
  cursor: { value: "CURSOR", help: "Go on from an earlier page" },
} as const satisfies Flags;

/** The items of every page in turn. A page is fetched only when its first item is wanted. */
export async function* allItems<Item>(
  page: (cursor: string | undefined) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const { items, next } = await page(cursor);
    yield* items;
    cursor = next ?? undefined;
  } while (cursor);
}

/** The whole audit trail, newest first. */
export function allEvents(runtime: Runtime): AsyncGenerator<AuditEvent> {
  return allItems((cursor) => runtime.history({ cursor, limit: MAX_PAGE_ITEMS }));
}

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
