import { posix } from "node:path";
import { readRun } from "../format/parts.js";
import { restate } from "../model/changeset.js";
import { emptyFacts } from "../model/facts.js";
import { EMPTY_READ_SET } from "../model/read-set.js";
import type { TransactionReceipt } from "../model/receipt.js";
import { select } from "../model/select.js";
import { isWaiting } from "../model/states.js";
import { principalOf } from "../option-values.js";
import type { NarrowOptions, NarrowPlan } from "../options.js";
import { invalid, requireBoolean } from "../validate.js";
import { openDraft } from "./base.js";
import type { Context } from "./context.js";
import { type Draft, loadDraft, movesOf } from "./draft.js";
import { wrongState } from "./errors.js";
import { receiptOf } from "./present.js";
import { type Proposal, propose } from "./propose.js";
import { inheritedConditions } from "./restrictions.js";
import { loadSettled } from "./settle.js";

/** Paths as a caller writes them, such as `./src/`, as workspace paths. */
export function workspacePaths(name: string, paths: unknown, { least = 1 } = {}): string[] {
  if (!Array.isArray(paths) || paths.length < least || !paths.every((path) => typeof path === "string"))
    throw invalid(name, least > 0 ? "a list of one or more paths" : "a list of paths", paths);
  return paths.map((path) => posix.normalize(path).replace(/\/$/, ""));
}

export async function selectable(draft: Draft) {
  return { changes: draft.changeset.changes, moves: await movesOf(draft), originOf: draft.contents.originOf };
}

/** What a narrowing or a rebase takes over from the version before it, since it runs nothing itself. */
export async function carriedOver(
  context: Context,
  { head }: Draft,
): Promise<Pick<Proposal, "run" | "header">> {
  const { proposer, request, error, notices, truncated, usage, undoes } = head.header;
  return {
    run: await readRun(context.store, head),
    header: { proposer, request, error, notices, truncated, usage, undoes },
  };
}

async function waiting(context: Context, id: string, options: NarrowOptions) {
  requireBoolean("exact", options.exact ?? false);
  const whole = await loadSettled(context, id, options);
  if (!isWaiting(whole.status.state)) throw wrongState(whole, "narrowed");
  return whole;
}

export async function planNarrow(
  context: Context,
  id: string,
  paths: readonly string[],
  options: NarrowOptions,
): Promise<NarrowPlan> {
  const wanted = workspacePaths("paths", paths);
  const draft = await loadDraft(context, await waiting(context, id, options));
  const { changes, needed } = select(await selectable(draft), wanted, options);
  return { paths: [...new Set(changes.map(({ path }) => path))], needed };
}

export async function narrow(
  context: Context,
  id: string,
  paths: readonly string[],
  options: NarrowOptions,
): Promise<TransactionReceipt> {
  const by = principalOf(options);
  const wanted = workspacePaths("paths", paths);
  for (;;) {
    // The memo is for steps, which take turns with it.
    const { memo: _, ...base } = await openDraft(context, await waiting(context, id, options));
    const { changes } = select(await selectable(base), wanted, options);
    const delta = restate(base.changeset.changes, changes);
    const part = await propose(context, {
      ...(await carriedOver(context, base)),
      base,
      step: { ...delta, content: [], reads: JSON.stringify(EMPTY_READ_SET), facts: emptyFacts() },
      content: [],
      conditions: inheritedConditions(context, base, options),
      origin: { kind: "narrow", by, intent: null },
      notAfter: Date.parse(base.head.status.until),
    });
    if (typeof part === "object") return receiptOf(context, part, options);
  }
}
