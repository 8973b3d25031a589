import type { Finding, TransactionReceipt } from "@vsh/core";

/** What a decision rests on. */
export interface Snapshot {
  receipt: TransactionReceipt;
  /** What has changed in the workspace since the preview, if anything has. */
  conflicts: string[] | undefined;
}

const ENDINGS: Record<string, string> = {
  approved: "approved this",
  changes_requested: "requested changes",
  rejected: "rejected this",
  discarded: "discarded this",
  commit_started: "began to commit this",
  committed: "committed this",
};

const fingerprint = ({ rule, effect, paths }: Finding) => JSON.stringify([rule, effect, paths]);

/** A sentence about what has happened since `then` that someone who is deciding has to know, if anything has. */
export function whatChanged(then: Snapshot, { receipt, conflicts }: Snapshot): string | undefined {
  const before = then.receipt;
  if (receipt.supersededBy && !before.supersededBy) return "A newer version has taken the place of this one.";
  if (receipt.undoneBy && !before.undoneBy) return "Someone has undone this.";
  const known = new Set(before.findings.map(fingerprint));
  const added = receipt.findings.find((finding) => !known.has(fingerprint(finding)));
  if (added) return `There is a new finding: ${added.message}`;
  if (receipt.state === "stale")
    return before.state === "stale" || then.conflicts ? undefined : "This has gone stale.";

  const verdicts = ({ review, changesRequested }: TransactionReceipt) =>
    [review?.at, changesRequested?.at].join();
  // A check that fails is a finding. One that passes can lift a state too, and stands in nobody's way.
  const moved = receipt.state !== before.state && receipt.lastAction?.action !== "checked";
  if (moved || verdicts(receipt) !== verdicts(before)) {
    const { action = "", by } = receipt.lastAction ?? {};
    if (by && ENDINGS[action]) return `${by} ${ENDINGS[action]}.`;
    if (receipt.state === "expired") return "This has expired.";
    return action === "approval_lapsed" ? "The approval has lapsed." : "Its state has changed.";
  }
  if (conflicts && !then.conflicts) return `The workspace has changed: ${conflicts.slice(0, 3).join(", ")}.`;
  return undefined;
}
