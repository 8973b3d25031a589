import { VshError } from "../errors.js";
import { findingsOf, type Transaction } from "../format/record.js";
import { DEFAULT_GRANT_MS, MAX_LIFETIME_MS, MAX_LINE_COMMENTS } from "../limits.js";
import { newFindings } from "../model/finding.js";
import type { LineComment, TransactionReceipt } from "../model/receipt.js";
import { isWaiting } from "../model/states.js";
import { optionalNote, principalOf, requireLabel } from "../option-values.js";
import type { ActionOptions, ApproveOptions, RejectOptions, RequestChangesOptions } from "../options.js";
import {
  invalid,
  invalidArgument,
  requireInteger,
  requireList,
  requireObject,
  requireText,
} from "../validate.js";
import type { Context } from "./context.js";
import { loadDraft } from "./draft.js";
import { notNow, wrongState } from "./errors.js";
import { receiptOf, summaryOf, withBody } from "./present.js";
import { loadSettled } from "./settle.js";
import { isoTime, persist, transition, type Update } from "./transition.js";

/** Stores the update that `decide` makes of the waiting transaction, looking again if someone else got in first. */
async function decideOn(
  context: Context,
  id: string,
  options: ActionOptions,
  verb: string,
  decide: (transaction: Transaction) => Update | Promise<Update>,
): Promise<Transaction> {
  for (;;) {
    const transaction = await loadSettled(context, id, options);
    if (!isWaiting(transaction.status.state)) throw wrongState(transaction, verb);
    const next = await decide(transaction);
    if (await persist(context, [next])) return next.transaction;
  }
}

function checkIndependent({ id, header }: Transaction, reviewer: string, remedy: string): void {
  if (header.proposer !== reviewer) return;
  const message = `${JSON.stringify(reviewer)} proposed this work, and so cannot review it. ${remedy}`;
  throw new VshError("self_approval", message, { transaction: id });
}

export async function approve(
  context: Context,
  id: string,
  options: ApproveOptions,
): Promise<TransactionReceipt> {
  const by = requireLabel("principal", options?.principal);
  const ttlMs = requireInteger("ttlMs", options.ttlMs ?? DEFAULT_GRANT_MS, 1, MAX_LIFETIME_MS);
  const comment = optionalNote("comment", options.comment);
  const shown = options.findings;
  if (
    shown !== undefined &&
    !(Array.isArray(shown) && shown.every((finding) => Array.isArray(finding?.paths)))
  ) {
    throw invalid("findings", "the findings of a receipt", shown);
  }
  const approved = await decideOn(context, id, options, "approved", async (transaction) => {
    checkIndependent(transaction, by, "Someone else has to approve it.");
    const findings = findingsOf(transaction);
    const [unseen] = shown ? newFindings(shown, findings) : [];
    if (unseen) {
      throw notNow(id, `has a finding that you were not shown (${unseen.rule}). Look at it again.`);
    }
    // Nobody should be recorded as approving a diff that cannot be read.
    await loadDraft(context, transaction);
    const now = Date.now();
    const said = comment === null ? {} : { comment };
    const review = { by, at: isoTime(now), expiresAt: isoTime(now + ttlMs), ...said };
    return transition(
      context,
      transaction,
      "approved",
      by,
      { state: "approved", review },
      { findings, ...said },
    );
  });
  return receiptOf(context, approved, options);
}

export async function reject(
  context: Context,
  id: string,
  options: RejectOptions,
): Promise<TransactionReceipt> {
  const by = requireLabel("principal", options?.principal);
  const comment = optionalNote("comment", options.comment);
  const said = comment === null ? {} : { comment };
  const rejected = await decideOn(context, id, options, "rejected", (transaction) => {
    checkIndependent(transaction, by, "Discard it instead.");
    const review = { by, at: isoTime(Date.now()), ...said };
    return transition(context, transaction, "rejected", by, { state: "rejected", review }, said);
  });
  return lastReceipt(context, rejected, options);
}

export async function requestChanges(
  context: Context,
  id: string,
  options: RequestChangesOptions,
): Promise<TransactionReceipt> {
  const by = requireLabel("principal", options?.principal);
  const comment = optionalNote("comment", options.comment) || null;
  const lines = requireList("lines", options.lines ?? [], lineComment);
  if (lines.length > MAX_LINE_COMMENTS)
    throw invalid("lines", `at most ${MAX_LINE_COMMENTS} comments`, lines.length);
  optionalNote("The text of all the lines", lines.map(({ text }) => text).join(""));
  if (!comment?.trim() && lines.length === 0)
    throw invalidArgument("Say what to change: give a comment or lines.");

  const sent = await decideOn(context, id, options, "sent back", async (transaction) => {
    checkIndependent(transaction, by, "Add a step instead.");
    if (transaction.header.undoes) {
      throw notNow(id, "is an undo, to which no step can be added. Approve or reject it.");
    }
    const { changes } = (await loadDraft(context, transaction)).changeset;
    const stray = lines.find(({ path }) => !changes.some((it) => it.path === path || it.from === path));
    if (stray) throw invalidArgument(`The transaction does not change ${JSON.stringify(stray.path)}.`);
    const changesRequested = { by, at: isoTime(Date.now()), comment, lines };
    const update = { state: "needs_revision", needsReview: true, review: null, changesRequested } as const;
    return transition(context, transaction, "changes_requested", by, update, {
      comment: comment ?? undefined,
      lines,
    });
  });
  return receiptOf(context, sent, options);
}

function lineComment(name: string, given: LineComment): LineComment {
  const { path, line, text } = requireObject(name, given, ["path", "line", "text"]);
  return {
    path: requireText(`${name}.path`, path),
    line: requireInteger(`${name}.line`, line),
    text: requireText(`${name}.text`, text),
  };
}

export async function discard(
  context: Context,
  id: string,
  options: ActionOptions,
): Promise<TransactionReceipt> {
  const principal = principalOf(options);
  const discarded = await decideOn(context, id, options, "discarded", (transaction) =>
    transition(context, transaction, "discarded", principal, { state: "discarded" }),
  );
  return lastReceipt(context, discarded, options);
}

/** Ending a transaction is the way out when its data is damaged, so this must not fail on that. */
async function lastReceipt(
  context: Context,
  transaction: Transaction,
  options: ActionOptions,
): Promise<TransactionReceipt> {
  try {
    return await receiptOf(context, transaction, options);
  } catch (error) {
    if (!VshError.is(error, "corrupt_state")) throw error;
    const receipt = withBody(summaryOf(transaction), { changes: [] }, { result: null, stdout: "" }, options);
    receipt.notices.push("Its stored data was damaged, so its changes and output cannot be shown.");
    return { ...receipt, truncated: { changes: true, stdout: true, result: true } };
  }
}
