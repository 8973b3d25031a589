// What to say of work that can still be committed.
import type { TransactionReceipt } from "@vsh/core";
import { oneLine } from "../quote.js";
import { callWith, names, type ReplyContext, rulesOf, unchanged, type Wording, withBase } from "./phrases.js";

export function forWaiting(receipt: TransactionReceipt, context: ReplyContext, escalated = false): Wording {
  const { transaction, state, draft, checks = [] } = receipt;
  const commit = callWith(context, { transaction, mode: "commit" });
  const commits = context.request?.mode === "commit";
  const goOn = draft ? ` To go on working on it, pass ${withBase(draft)} in each call.` : "";
  const due = names(checks.filter(({ status }) => status === "not_run").map(({ name }) => name));
  const first = due && ` That first runs the checks (${due}).`;
  const hint = context.reviewHint?.(transaction);
  const where = hint ? ` The user can review it with this, which you must not use: ${oneLine(hint)}` : "";

  if (state === "auto_approved")
    return unchanged("this is a preview, which the policy allows", `To apply it, ${commit}.${first}${goOn}`);
  if (state === "approved")
    return unchanged(
      "a reviewer approved this, and it is not committed yet",
      `To apply it, ${commit}.${first}`,
    );
  if (state === "needs_revision" && !escalated) return forRevision(receipt, commit, commits);
  const why = `a person must review this first (${rulesOf(receipt, "revise", "review")})`;
  if (commits)
    return unchanged(
      why,
      `You cannot approve it. Stop and ask the user to review it. Once they have, ${commit}.${where}`,
    );
  return unchanged(
    why,
    `You cannot approve it. To ask for the review and then apply it, ${commit}.${goOn}${where}`,
  );
}

function forRevision(receipt: TransactionReceipt, commit: string, commits: boolean): Wording {
  const { transaction, changesRequested, checks = [] } = receipt;
  const failed = names(checks.filter(({ status }) => status === "failed").map(({ name }) => name));
  let why = `this NEEDS REVISION (${rulesOf(receipt, "revise")})`;
  if (failed) why = `this NEEDS REVISION, because a check FAILED (${failed})`;
  if (changesRequested) why = "a reviewer asked for CHANGES to this";
  const insist = commits
    ? `If it cannot or should not be fixed, say why, and ${commit} again: a person then decides.`
    : `To commit it as it is, ${commit}.`;
  return unchanged(
    why,
    `This is no denial, and your work is kept. Fix what is named above in a further step, with ${withBase(transaction)}, then commit. ${insist}`,
  );
}
