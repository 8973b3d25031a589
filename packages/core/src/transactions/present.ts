// Receipts: what a caller is told of work, stored or not.

import { VshError } from "../errors.js";
import { type RunPart, readRun } from "../format/parts.js";
import { findingsOf, type Transaction } from "../format/record.js";
import { COMPACT_CHANGES } from "../limits.js";
import { NO_USAGE } from "../meter/gauges.js";
import type { Change, Move } from "../model/change.js";
import type { Receipt, ReceiptSummary, TransactionReceipt } from "../model/receipt.js";
import { isFinished, isWaiting } from "../model/states.js";
import { isFull } from "../option-values.js";
import type { DetailOptions } from "../options.js";
import type { Context } from "./context.js";
import { type Draft, loadDraft, movesOf, newestOf } from "./draft.js";
import { isExposed } from "./exposure.js";
import { firstPathsOf, predecessorOf } from "./propose.js";
import { checkReports } from "./required-checks.js";
import { isoTime } from "./transition.js";

function draftIdOf({ id, header, status }: Transaction): string | null {
  return isWaiting(status.state) && !header.undoes ? id : null;
}

export function summaryOf(transaction: Transaction): ReceiptSummary {
  const { id, header, status } = transaction;
  const { step } = header;
  const { created, modified, deleted, renamed } = header.summary;
  const hasChanges = created + modified + deleted + renamed > 0;
  const summary = {
    transaction: id,
    state: status.state,
    previewRetained: isWaiting(status.state),
    draft: draftIdOf(transaction),
    steps: step?.number ?? 1,
    proposer: header.proposer,
    intent: header.intent,
    createdAt: header.createdAt,
    expiresAt: isFinished(status.state) ? null : status.until,
    checks: [],
    lastAction: status.lastAction ?? null,
    findings: findingsOf(transaction),
    error: header.error,
    summary: header.summary,
    firstPaths: header.firstPaths ?? [],
    diffDigest: hasChanges ? (header.chain?.diffDigest ?? header.parts.changes) : null,
    notices: header.notices.concat(status.commitNotices ?? []),
    truncated: { changes: false, stdout: header.truncated.stdout, result: header.truncated.result },
    usage: header.usage,
    review: status.review,
    commit: status.commit,
    // The state machine keeps `state`, `error` and `commit` in step, which the union cannot see.
  } as ReceiptSummary;
  Object.assign(summary, predecessorOf(header));
  if (header.undoes) summary.undoes = header.undoes;
  if (step && step.kind !== "program" && step.kind !== "command") summary.requestedBy = step.by;
  if (status.supersededBy) summary.supersededBy = status.supersededBy;
  if (status.undoneBy) summary.undoneBy = status.undoneBy;
  if (status.stalePaths) summary.stalePaths = status.stalePaths;
  if (step?.language) summary.language = step.language;
  if (step?.command) summary.command = step.command;
  if (status.changesRequested) summary.changesRequested = status.changesRequested;
  return summary;
}

/** Makes `summary` itself the receipt. */
export function withBody(
  summary: ReceiptSummary,
  { changes, moves = [] }: { changes: readonly Change[]; moves?: readonly Move[] },
  { result, stdout }: Pick<RunPart, "result" | "stdout">,
  options: DetailOptions,
): TransactionReceipt {
  // Copies, since an open draft goes on using the originals.
  const listed = (isFull(options) ? changes : changes.slice(0, COMPACT_CHANGES)).map((change) => ({
    ...change,
    before: change.before && { ...change.before },
    after: change.after && { ...change.after },
  }));
  summary.truncated.changes = listed.length < changes.length;
  if (summary.firstPaths.length === 0) summary.firstPaths = firstPathsOf(changes);
  const pairs = moves.length > 0 && { moves: moves.map((move) => ({ ...move })) };
  return Object.assign(summary, { changes: listed, result, stdout }, pairs);
}

/** A stored version's receipt, without what is protected by now. `run` is given for one that has just been made. */
export async function receiptOf(
  context: Context,
  subject: Transaction | Draft,
  options: DetailOptions,
  run?: RunPart,
): Promise<TransactionReceipt> {
  const draft = "head" in subject ? subject : await loadDraft(context, subject);
  const { head, changeset } = draft;
  const newest = await newestOf(context, head).catch((error) => {
    if (VshError.is(error, "not_found")) return head;
    throw error;
  });
  const exposed = isExposed(context.policy, draft);
  const summary = summaryOf(head);
  summary.draft = draftIdOf(newest);
  summary.checks = checkReports(context, head, { withOutput: !exposed });
  const diff = { changes: changeset.changes, moves: head.status.freed ? [] : await movesOf(draft) };
  if (!run && exposed) return withBody(withheld(summary), diff, { result: null, stdout: "" }, options);
  return withBody(summary, diff, run ?? (await readRun(context.store, head)), options);
}

/** A stored transaction as a list gives it. Of the program's words, that holds only an error's message. */
export async function listingOf(context: Context, transaction: Transaction): Promise<ReceiptSummary> {
  const summary = {
    ...summaryOf(transaction),
    checks: checkReports(context, transaction, { withOutput: false }),
  };
  if (!summary.error && transaction.header.firstPaths) return summary;
  // A list is how damaged work is found, so it must not fail on that.
  const draft = await loadDraft(context, transaction).catch(() => undefined);
  if (draft) summary.firstPaths = firstPathsOf(draft.changeset.changes);
  return summary.error && (!draft || isExposed(context.policy, draft)) ? withheld(summary) : summary;
}

function withheld(summary: ReceiptSummary): ReceiptSummary {
  summary.notices.push(
    `${summary.command ? "The command may have" : "The program"} read a path that is protected by now, so its output and result are withheld.`,
  );
  summary.truncated = { changes: false, stdout: true, result: true };
  if (summary.error) summary.error = { ...summary.error, message: "Withheld." };
  return summary;
}

type Said = Pick<
  Receipt,
  "error" | "result" | "stdout" | "notices" | "usage" | "language" | "command" | "findings"
> & {
  truncated: { stdout: boolean; result: boolean };
};

/** The receipt of a step that stored nothing. `base` is the draft that it leaves as it was. */
export function unstoredReceipt(
  { proposer, intent }: Pick<Receipt, "proposer" | "intent">,
  said: Partial<Said>,
  base?: Draft,
): Receipt {
  const { error = null, truncated } = said;
  const receipt = {
    transaction: null,
    state: error ? "failed" : "no_changes",
    error,
    previewRetained: false,
    draft: base?.head.id ?? null,
    steps: base?.versions.length ?? 0,
    proposer,
    intent,
    createdAt: isoTime(Date.now()),
    expiresAt: null,
    checks: [],
    lastAction: null,
    findings: said.findings ?? [],
    summary: { created: 0, modified: 0, deleted: 0, renamed: 0 },
    firstPaths: [],
    changes: [],
    diffDigest: null,
    result: said.result ?? null,
    stdout: said.stdout ?? "",
    notices: said.notices ?? [],
    truncated: { changes: false, stdout: truncated?.stdout ?? false, result: truncated?.result ?? false },
    usage: said.usage ?? { ...NO_USAGE },
    review: null,
    commit: null,
    // `state` follows from `error`, which the union cannot see.
  } as Receipt;
  if (base) receipt.base = base.head.id;
  if (said.language) receipt.language = said.language;
  if (said.command) receipt.command = said.command;
  return receipt;
}
