// What to say of work that was committed, or never will be as it is.
import type { CommittedReceipt, TransactionReceipt } from "@vsh/core";
import type { Successor } from "../call-result.js";
import {
  callWith,
  explained,
  PLAN_AGAIN,
  type ReplyContext,
  rulesOf,
  TELL,
  unchanged,
  type Wording,
  withBase,
} from "./phrases.js";
import { whatWasChecked } from "./runs.js";

const PART_DONE =
  "What the reviewer left out was NOT done: do not send it again. Tell the user which part was made.";

export function forCommitted(
  receipt: CommittedReceipt,
  { isPart = receipt.narrows !== undefined, as = "" } = {},
): Wording {
  if (receipt.undoneBy)
    return unchanged(
      "this was committed, and has been UNDONE since",
      `Do not send it again unless the user asks. ${TELL}`,
    );
  const when = `${as}at ${receipt.commit.at}. ${whatWasChecked(receipt)}`;
  return isPart
    ? {
        status: `Workspace CHANGED in part: a reviewer kept only some of the changes, committed ${when}`,
        next: PART_DONE,
      }
    : {
        status: `Workspace CHANGED: committed ${when}`,
        next: "These changes are on disk; do not send them again. A further change starts a new draft, with no `base`.",
      };
}

export function forDenied(receipt: TransactionReceipt, context: ReplyContext): Wording {
  const { transaction, findings, changes } = receipt;
  const denials = findings.filter(({ effect }) => effect === "deny");
  const denied = new Set(denials.flatMap(({ paths }) => paths));
  const hasRest =
    denials.every(({ rule, paths }) => rule !== "protected-path" && paths.length > 0) &&
    changes.some(({ path, type }) => type !== "directory" && !denied.has(path));
  const rescue =
    context.canRebase && hasRest
      ? ` If the rest is of use alone, ${callWith(context, { transaction, mode: "rebase" })} and the denied paths in \`drop\`.`
      : "";
  return unchanged(
    `DENIED by the host's policy (${rulesOf(receipt, "deny")})`,
    `This is a decision, not an error. Do not retry, and do not go round it with another path or tool. ${TELL}${rescue}`,
  );
}

export function afterStale(transaction: string | null | undefined, context: ReplyContext): string {
  if (!context.canRebase || !transaction) return PLAN_AGAIN;
  const rebase = callWith(context, { transaction, mode: "rebase" });
  return `To keep your edits and merge them with the newer ones, ${rebase}. Or read the files as they are now and plan again.`;
}

/** For an id whose place a step, a narrowing or a rebase has taken. */
export function forSuperseded({ receipt, leftOut }: Successor, context: ReplyContext): Wording {
  const { transaction, state, draft } = receipt;
  if (state === "committed")
    return forCommitted(receipt, { isPart: leftOut !== undefined, as: `as ${transaction} ` });
  const why = leftOut
    ? `a reviewer replaced this with ${transaction}, which holds only some of its changes and is ${explained(state)}`
    : `this id was superseded by ${transaction}, which is ${explained(state)}`;
  const look = `To see that one, ${callWith(context, { transaction })}.`;
  return unchanged(why, draft ? `${look} Commit, discard or build on it by that id.` : look);
}

/** For a step whose draft had ended. */
export function forEndedBase({ receipt, leftOut }: Successor, context: ReplyContext): Wording {
  const { transaction, state } = receipt;
  const status = (fate: string) =>
    `Workspace NOT changed by this call, which did not run: its \`base\` ${fate}.`;
  if (state === "committed" && !receipt.undoneBy) {
    return {
      status: status(leftOut ? "has been committed IN PART by a reviewer" : "has been COMMITTED already"),
      next: `${leftOut ? `${PART_DONE} ` : ""}If this step is still wanted, send it without \`base\`.`,
    };
  }
  const next =
    state === "stale"
      ? afterStale(transaction, context)
      : `To see why, ${callWith(context, { transaction })}.`;
  return { status: status(receipt.undoneBy ? "was committed and then undone" : `is ${state}`), next };
}

/** After a step that added nothing. */
export function draftIsKept(draft: string, context: ReplyContext, hasFailed: boolean): string {
  if (hasFailed) return `Your draft is as it was: go on with ${withBase(draft)}.`;
  const commit = callWith(context, { transaction: draft, mode: "commit" });
  return `Your draft is as it was: go on with ${withBase(draft)}, or to apply it, ${commit}.`;
}
