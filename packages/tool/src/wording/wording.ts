import { type Receipt, VshError } from "@vsh/core";
import type { CallResult, ToolFailure } from "../call-result.js";
import { PHRASE_BYTES } from "../limits.js";
import { afterStale, draftIsKept, forCommitted, forDenied, forEndedBase, forSuperseded } from "./ended.js";
import {
  callWith,
  PLAN_AGAIN,
  type ReplyContext,
  somePaths,
  TELL,
  UNKNOWN,
  unchanged,
  type Wording,
  withBase,
} from "./phrases.js";
import { forError, howItEnded } from "./runs.js";
import { forWaiting } from "./waiting.js";

/** A reply's first and last lines. */
export function wordingOf(result: CallResult, context: ReplyContext): Wording {
  const { receipt, failure, successor } = result;
  if (!receipt || failure) return forFailure(result, context);
  if (successor) return forSuperseded(successor, context);
  const { status, next } = forReceipt(receipt, result, context);
  const { command, draft, transaction } = receipt;
  // A step that failed, was denied or changed nothing.
  const hasFailed = receipt.state !== "no_changes" || (command !== undefined && command.exitCode !== 0);
  const kept = draft && draft !== transaction ? ` ${draftIsKept(draft, context, hasFailed)}` : "";
  const ran = command && context.request?.command !== undefined && receipt.state !== "no_changes";
  return {
    status: ran ? status.replace(": ", () => `: ${howItEnded(command)} and changed files; `) : status,
    next: next + kept,
  };
}

/** What the caller did not ask about, and would go wrong without. */
export function notesOf({ successor, openDraft }: CallResult): string[] {
  const notes: string[] = [];
  if (successor?.leftOut?.length) notes.push(`The reviewer left out: ${somePaths(successor.leftOut)}`);
  if (openDraft) {
    const { transaction, firstPaths } = openDraft;
    notes.push(
      `This call had no \`base\`, so it did NOT see your open draft, which is not committed and changes ${somePaths(firstPaths)}. ` +
        `To see or build on that draft, pass ${withBase(transaction)}. Discard it if it is not wanted.`,
    );
  }
  return notes;
}

function forReceipt(receipt: Receipt, { escalated }: CallResult, context: ReplyContext): Wording {
  switch (receipt.state) {
    case "no_changes":
      return forNoChanges(receipt, context);
    case "failed":
      return unchanged(...forError(receipt.error));
    case "auto_approved":
    case "approved":
    case "pending_approval":
    case "needs_revision":
      return forWaiting(receipt, context, escalated);
    case "denied":
      return forDenied(receipt, context);
    case "rejected":
      return unchanged(
        "a reviewer REJECTED this",
        `Do not send it again or go round the decision. Follow the reviewer's comment, if any. ${TELL}`,
      );
    case "discarded":
      return receipt.supersededBy
        ? {
            status: `${UNKNOWN}: this id was superseded by one that could not be read.`,
            next: `To see what became of it, ${callWith(context, { transaction: receipt.supersededBy })}.`,
          }
        : unchanged("this transaction was discarded", "It can never be committed. Go on with the task.");
    case "expired":
      return unchanged("this transaction expired", `If it is still wanted: ${PLAN_AGAIN}`);
    case "stale":
      return unchanged(
        "this is STALE, because files that it relied on changed after the preview",
        afterStale(receipt.transaction, context),
      );
    case "committing":
      return {
        status: `${UNKNOWN}: a commit is under way.`,
        next: `To wait for its end, ${callWith(context, { transaction: receipt.transaction, mode: "commit" })}.`,
      };
    case "committed":
      return forCommitted(receipt);
  }
}

function forNoChanges({ command, draft }: Receipt, { request }: ReplyContext): Wording {
  if (request?.mode === "rebase")
    return unchanged(
      "nothing of that work is left to apply",
      "There is nothing to commit. Go on with the task.",
    );
  const what = command ? howItEnded(command) : "the program ran";
  if (request?.base !== undefined && !draft)
    return unchanged(`${what}, and your draft has ended with no change left in it`, "Go on without `base`.");
  const hasFailed = command && command.exitCode !== 0;
  const next = hasFailed
    ? "Its output above says why."
    : `${draft ? "" : "There is nothing to commit. "}Go on with the task.`;
  return unchanged(`${what} and made no changes`, next);
}

const AFTER_FAILURE: Partial<Record<ToolFailure["code"], string>> = {
  invalid_argument: "Correct the arguments and call again.",
  not_found: "Use an id from one of your own earlier replies, or send the program again.",
  wrong_state: 'Call with this `transaction` and mode "preview" to see its state.',
  busy: "Wait, then make the same call once more. If it is still refused, tell the user.",
};

function forFailure(
  { receipt, failure, cause, uncertain, successor }: CallResult,
  context: ReplyContext,
): Wording {
  const code = failure?.code ?? "internal";
  if (uncertain) {
    const next = "Stop. Tell the user that the commit did not finish and that the workspace needs a look.";
    return { status: `${UNKNOWN}: a commit was interrupted (${code}).`, next };
  }
  if (successor && !receipt) return forEndedBase(successor, context);
  const { request } = context;
  if (VshError.is(cause, "stale") && request?.mode === "rebase") {
    const drop = [...(request.drop ?? []), ...(cause.paths ?? [])];
    const call = callWith(context, {
      transaction: cause.transaction ?? request.transaction,
      mode: "rebase",
      drop,
    });
    const how = Buffer.byteLength(call) <= 2 * PHRASE_BYTES ? call : "call again with those paths in `drop`";
    return unchanged(
      "your edits overlap newer ones, so they cannot be merged (stale)",
      `To keep the rest, ${how}. Then read those files as they are now, and make their edits again in a further step.`,
    );
  }
  const next = code === "stale" ? afterStale(receipt?.transaction, context) : AFTER_FAILURE[code];
  return unchanged(`the call failed (${code})`, next ?? `Stop: only the user can fix this. ${TELL}`);
}
