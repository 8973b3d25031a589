// Records how a check or a command went on a version that is stored already.
import { findingsOf, type Status, type StoredCheck, type Transaction } from "../format/record.js";
import { isWaiting } from "../model/states.js";
import type { Context } from "../transactions/context.js";
import { wrongState } from "../transactions/errors.js";
import { requiredChecks } from "../transactions/required-checks.js";
import { loadSettled } from "../transactions/settle.js";
import { persist, transition, unapprovedState } from "../transactions/transition.js";

/** An approval stands unless there is something new to see. */
function statusAfter({ status }: Transaction, change: Partial<Status>, needsNewReview: boolean) {
  if (status.state === "approved" && !needsNewReview) return { ...change, state: status.state };
  return { ...change, state: unapprovedState({ ...status, ...change }), review: null };
}

export async function recordCheck(
  context: Context,
  id: string,
  principal: string,
  result: StoredCheck,
): Promise<void> {
  for (;;) {
    const transaction = await loadSettled(context, id);
    if (!isWaiting(transaction.status.state)) throw wrongState(transaction, "checked");
    const before = requiredChecks(context, transaction);
    const checks = before.map((check) => (check.name === result.name ? result : check));
    const allPass = checks.every(({ status }) => status === "passed");
    const change = { checks, failedCommand: allPass ? undefined : transaction.status.failedCommand };
    const hadFailed = before.some(({ name, status }) => name === result.name && status === "failed");
    const update = statusAfter(transaction, change, result.status === "failed" && !hadFailed);
    const { output: _output, hidden: _hidden, ...check } = result;
    if (await persist(context, [transition(context, transaction, "checked", principal, update, { check })]))
      return;
  }
}

/** After a command that succeeded on this version and changed nothing. */
export async function clearFailure(context: Context, id: string, principal: string): Promise<void> {
  for (;;) {
    const transaction = await loadSettled(context, id);
    const { status } = transaction;
    if (!isWaiting(status.state) || status.failedCommand === undefined) return;
    const update = statusAfter(transaction, { failedCommand: undefined }, false);
    const findings = findingsOf({ status: { ...status, ...update } });
    if (
      await persist(context, [
        transition(context, transaction, "judged_again", principal, update, { findings }),
      ])
    )
      return;
  }
}
