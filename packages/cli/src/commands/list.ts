import { type ReceiptSummary, type Runtime, type TransactionState, WAITING_STATES } from "@vsh/core";
import { EXIT } from "../exit-codes.js";
import { usageError } from "../flags.js";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { LIST_STALENESS_MS } from "../limits.js";
import { nextPage, PAGE_FLAGS } from "../paging.js";
import { STATES } from "../report/verdict.js";
import { count, describeSummary, timeFromNow } from "../report/words.js";
import { defineSubcommand } from "../subcommand.js";
import { visible } from "../terminal/escapes.js";
import { withTimeLimit } from "../time-limit.js";

const STORED = Object.keys(STATES).filter((state) => state !== "no_changes" && state !== "failed");
const INTENT_WIDTH = 60;
const NAMED_PATHS = 3;

/** `stale` is there for waiting work, and null if that could not be found out in time. */
type Item = ReceiptSummary & { stale?: boolean | null };

async function withStaleness(
  invocation: Invocation,
  runtime: Runtime,
  items: ReceiptSummary[],
): Promise<Item[]> {
  const signal = withTimeLimit(invocation.signal, LIST_STALENESS_MS);
  const isStale = async (id: string) =>
    signal.aborted
      ? null
      : runtime.check(id, { signal }).then(
          ({ stale }) => stale,
          () => null,
        );
  const marked: Item[] = [];
  for (const item of items)
    marked.push(item.previewRetained ? { ...item, stale: await isStale(item.transaction) } : item);
  return marked;
}

function cellsOf({ transaction, state, createdAt, summary, intent, undoes }: Item): string[] {
  const words = [...visible(intent ?? (undoes ? `undo of ${shortId(undoes)}` : ""))];
  const clipped = words.length > INTENT_WIDTH ? [...words.slice(0, INTENT_WIDTH - 3), "..."] : words;
  return [shortId(transaction), state, timeFromNow(createdAt), describeSummary(summary), clipped.join("")];
}

/** The line below a row: what stands in its way, and which files it is about. */
function detailsOf(
  { terminal: { style } }: Invocation,
  { stale, steps, firstPaths, undoneBy }: Item,
): string {
  const paths = firstPaths.slice(0, NAMED_PATHS).map(visible).join(", ");
  const parts = [
    stale && style.red("STALE"),
    stale === null && "not checked for staleness",
    undoneBy && `undone by ${shortId(undoneBy)}`,
    steps > 1 && count(steps, "step"),
    style.dim(firstPaths.length > NAMED_PATHS ? `${paths}, ...` : paths),
  ];
  return `  ${parts.filter(Boolean).join("; ")}`;
}

function table(invocation: Invocation, items: Item[]): string[] {
  const { style } = invocation.terminal;
  const heading = ["ID", "STATE", "AGE", "CHANGES", "INTENT"];
  const rows = [heading, ...items.map(cellsOf)];
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.flatMap((row, at) => {
    const [id, state = "", ...rest] = row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    const item = items[at - 1];
    const line = [id, item ? style[STATES[item.state][1]](state) : state, ...rest].join("  ").trimEnd();
    return item ? [line, detailsOf(invocation, item)] : style.dim(line);
  });
}

export default defineSubcommand({
  usage: "",
  operands: [0, 0],
  flags: {
    all: { help: "Include work that has ended" },
    state: {
      value: "STATE",
      multiple: true,
      choices: STORED as TransactionState[],
      help: "Only work in this state",
    },
    path: { value: "PATH", help: "Only work that changes this file, or anything in this folder" },
    text: {
      value: "WORDS",
      help: "Only work with each word in an intent, a path or a name, or at the start of its id",
    },
    ...PAGE_FLAGS,
  },
  async run(invocation, { flags: { all, state, path, text, limit, cursor } }) {
    if (all && state) throw usageError("Give --all or --state, not both.");
    const runtime = await invocation.open();
    const page = await runtime.list({
      state: all ? undefined : (state ?? WAITING_STATES),
      path,
      text,
      limit,
      cursor,
    });
    const items = await withStaleness(invocation, runtime, page.items);
    const filters = Object.entries({ path, text }).flatMap(([name, value]) =>
      value ? `--${name}=${value}` : [],
    );
    const query = [...(all ? ["--all"] : (state ?? []).flatMap((name) => ["--state", name])), ...filters];
    const waiting =
      filters.length > 0
        ? "Nothing that is waiting matches. --all searches ended work too."
        : "Nothing is waiting.";
    const stale = items.find((item) => item.stale);
    const rebase =
      stale && invocation.terminal.style.cyan(invocation.commandLine("rebase", shortId(stale.transaction)));
    invocation.terminal.report({ ...page, items }, () => [
      ...(items.length > 0 ? table(invocation, items) : [all || state ? "No transactions." : waiting]),
      ...(rebase ? ["", `To bring stale work up to date: ${rebase}`] : []),
      ...nextPage(invocation, ["list", ...query], limit, page.next),
    ]);
    return EXIT.done;
  },
});
