import type { AuditEvent } from "./audit.js";
import type { Finding } from "./finding.js";
import type { TransactionState } from "./receipt.js";

/** The states of waiting work that nobody has approved. */
const UNAPPROVED = ["auto_approved", "pending_approval", "needs_revision"] as const;

/** The states from which a transaction can still be committed, as for `list({ state })`. */
export const WAITING_STATES: readonly TransactionState[] = Object.freeze([...UNAPPROVED, "approved"]);

/** Work that has ended but keeps its content, so that a rebase can rescue it. */
export const RESCUABLE: readonly TransactionState[] = ["stale", "denied"];

export type Action = Exclude<AuditEvent["action"], "proposed">;

/** The state machine. A transaction starts as `denied`, or in one of `UNAPPROVED`. */
export const TRANSITIONS: Record<
  Action,
  { from: readonly TransactionState[]; to: readonly TransactionState[] }
> = {
  approved: { from: WAITING_STATES, to: ["approved"] },
  approval_lapsed: { from: ["approved"], to: UNAPPROVED },
  changes_requested: { from: WAITING_STATES, to: ["needs_revision"] },
  judged_again: { from: WAITING_STATES, to: [...WAITING_STATES, "denied"] },
  checked: { from: WAITING_STATES, to: WAITING_STATES },
  rejected: { from: WAITING_STATES, to: ["rejected"] },
  // Also when a step, a narrowing or a rebase supersedes it. Only a rebase takes work that has ended.
  discarded: { from: [...WAITING_STATES, ...RESCUABLE], to: ["discarded"] },
  expired: { from: WAITING_STATES, to: ["expired"] },
  went_stale: { from: WAITING_STATES, to: ["stale"] },
  commit_started: { from: ["auto_approved", "approved"], to: ["committing"] },
  commit_abandoned: { from: ["committing"], to: ["auto_approved", "approved"] },
  // The disk has the last word: a commit that landed is recorded even if the store lost its reservation.
  committed: { from: ["committing", ...WAITING_STATES], to: ["committed"] },
};

export const STATES: readonly TransactionState[] = [
  ...new Set(Object.values(TRANSITIONS).flatMap(({ to }) => to)),
];

export function isWaiting(state: string): boolean {
  return (WAITING_STATES as readonly string[]).includes(state);
}

export function isFinished(state: string): boolean {
  return !isWaiting(state) && state !== "committing";
}

/** The state that findings give work which nobody has approved. The strongest effect wins. */
export function decide(findings: readonly Finding[]): "denied" | (typeof UNAPPROVED)[number] {
  if (findings.some(({ effect }) => effect === "deny")) return "denied";
  if (findings.some(({ effect }) => effect === "revise")) return "needs_revision";
  return findings.length > 0 ? "pending_approval" : "auto_approved";
}
