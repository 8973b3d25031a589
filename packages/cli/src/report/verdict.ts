import type { Receipt, RunError } from "@vsh/core";
import { budgetFlag } from "../common-flags.js";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { visible, visibleText } from "../terminal/escapes.js";
import type { Tint } from "../terminal/style.js";
import { checkRemarks, commandRemarks } from "./commands.js";
import { pathList } from "./sections.js";
import { count, describeSummary, timeFromNow } from "./words.js";

export const STATES: Record<Receipt["state"], [label: string, tint: Tint]> = {
  no_changes: ["No changes", "green"],
  failed: ["Failed", "red"],
  denied: ["Denied", "red"],
  auto_approved: ["Ready to commit", "green"],
  pending_approval: ["Waiting for review", "yellow"],
  needs_revision: ["Needs revision", "yellow"],
  approved: ["Approved", "green"],
  rejected: ["Rejected", "red"],
  discarded: ["Discarded", "dim"],
  expired: ["Expired", "dim"],
  stale: ["Stale", "red"],
  committing: ["Being committed", "yellow"],
  committed: ["Committed", "green"],
};

function describeError({ message, line, limit }: RunError): string[] {
  const where = line === undefined ? "" : `Line ${line}: `;
  const lines = visibleText(where + message).split("\n");
  return [...lines, ...(limit ? [`--${budgetFlag(limit)} sets this limit.`] : [])];
}

/** Where it came from, and what came of it. */
function lineage({
  undoes,
  narrows,
  rebases,
  requestedBy,
  proposer,
  supersededBy,
  undoneBy,
}: Receipt): string[] {
  const asked = requestedBy ? visible(` ${requestedBy} asked for this; ${proposer} wrote the work.`) : "";
  return [
    undoes && `It undoes ${shortId(undoes)}.${asked}`,
    narrows && `It is part of ${shortId(narrows)}, which it replaces.${asked}`,
    rebases && `It is ${shortId(rebases)} on newer files, and replaces it.${asked}`,
    supersededBy && `${shortId(supersededBy)} replaces it.`,
    undoneBy && `${shortId(undoneBy)} has undone it.`,
  ].filter((line) => typeof line === "string");
}

/** Who decided what. */
function decisions({ state, review, changesRequested, lastAction, supersededBy }: Receipt): string[] {
  const said = (comment?: string | null) => (comment ? `: ${comment}` : ".");
  const lines: string[] = [];
  if (changesRequested) {
    const { by, comment, lines: remarks } = changesRequested;
    lines.push(`Changes requested by ${by}${said(comment)}`);
    lines.push(...remarks.map(({ path, line, text }) => `  ${path}:${line}: ${text}`));
  }
  if (review) {
    const lapses =
      state === "approved" && review.expiresAt ? `, for the next ${timeFromNow(review.expiresAt)}` : "";
    lines.push(
      `${state === "rejected" ? "Rejected" : "Approved"} by ${review.by}${lapses}${said(review.comment)}`,
    );
  }
  if (
    lastAction?.by &&
    lastAction.action === state &&
    !supersededBy &&
    state !== "approved" &&
    state !== "rejected"
  ) {
    lines.push(`${STATES[state][0]} by ${lastAction.by}.`);
  }
  return lines.map(visible);
}

function outcome(
  invocation: Invocation,
  { state, commit, draft, transaction, stalePaths = [] }: Receipt,
): string[] {
  if (commit) return [`${count(commit.verifiedPaths, "path")} read back and verified.`];
  if (state === "stale") return ["These changed after the preview:", ...pathList(invocation, stalePaths)];
  const kept =
    draft && draft !== transaction && state !== "discarded" ? [`The draft is still ${shortId(draft)}.`] : [];
  return [...(state === "failed" || state === "denied" ? ["Nothing was changed."] : []), ...kept];
}

/** Where the transaction stands, and why. */
export function verdict(invocation: Invocation, receipt: Receipt): string[] {
  const { style } = invocation.terminal;
  const { transaction, summary, steps, error, command } = receipt;
  const [label, tint] = STATES[receipt.state];
  const size = describeSummary(summary) + (steps > 1 ? `, in ${steps} steps` : "");
  const reasons = [
    ...(error ? describeError(error) : []),
    ...commandRemarks(invocation, receipt),
    ...lineage(receipt),
    ...decisions(receipt),
    ...outcome(invocation, receipt),
    ...checkRemarks(invocation, receipt),
  ];
  return [
    "",
    style.bold(style[command && command.exitCode !== 0 ? "red" : tint](label)) +
      (transaction ? `: ${shortId(transaction)} (${size})` : "."),
    ...reasons.map((line) => `  ${line}`),
  ];
}
