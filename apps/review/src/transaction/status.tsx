import type { ChangeRequest, TransactionReceipt } from "@vsh/core";
import { CommentList } from "../comments/thread.js";
import type { Review } from "../review/review.js";
import { plural } from "../text/format.js";
import { overallStatus } from "../ui/checks.js";
import { LiveProblem, Notice, ProblemNotice } from "../ui/notice.js";
import { Paths } from "../ui/paths.js";
import { Name, Quote } from "../ui/text.js";
import { Time } from "../ui/time.js";
import { TransactionLink } from "../ui/transaction-link.js";
import { NewSinceRead } from "./parts.js";

function Stale({ paths, undoes }: { paths: readonly string[] } & Pick<TransactionReceipt, "undoes">) {
  return (
    <Notice tone="warning">
      <p>
        <strong>This work has gone stale.</strong> The workspace has changed since it was proposed, so it
        cannot be committed. {undoes ? "Ask for the undo again" : "Rebase it to keep its edits"}. What
        changed:
      </p>
      <Paths paths={paths} />
    </Notice>
  );
}

function SentBack({ request }: { request: ChangeRequest | undefined }) {
  if (!request)
    return (
      <Notice tone="info">
        This is with its proposer, who has been told what to fix. It asks for no review yet.
      </Notice>
    );
  return (
    <Notice tone="info">
      <p>
        <Name class="strong" text={request.by} /> requested changes <Time at={request.at} />. This is with its
        proposer.
      </p>
      {request.comment && <Quote text={request.comment} />}
      <CommentList lines={request.lines} />
    </Notice>
  );
}

const TESTED = {
  passed: "Its checks had passed.",
  failed: "A check had failed.",
  not_run: "Its checks had not run.",
  none: "No checks were run on it.",
};

function Committed({
  receipt: { commit, lastAction, checks },
}: {
  receipt: TransactionReceipt & { state: "committed" };
}) {
  return (
    <Notice tone="done">
      <strong>
        Committed{" "}
        {lastAction?.by && (
          <>
            by <Name text={lastAction.by} />
          </>
        )}{" "}
        <Time at={commit.at} />.
      </strong>{" "}
      The server read {plural(commit.verifiedPaths, "path")} back from the disk and found what is shown here.{" "}
      {TESTED[overallStatus(checks) ?? "none"]}
    </Notice>
  );
}

function Verdict({ review, verb }: { review: Review; verb: "approved" | "rejected" }) {
  const verdict = review.receipt.value.review;
  if (!verdict) return null;
  return (
    <Notice tone={verb === "approved" ? "good" : "danger"}>
      <p>
        <Name class="strong" text={verdict.by} /> {verb} this <Time at={verdict.at} />.
        {verb === "approved" && verdict.expiresAt && (
          <>
            {" "}
            It is not committed yet, and the approval lapses <Time at={verdict.expiresAt} isDeadline />.
          </>
        )}
      </p>
      {verdict.comment && <Quote text={verdict.comment} />}
    </Notice>
  );
}

function Outcome({ review }: { review: Review }) {
  const { receipt, conflicts } = review.snapshot;
  const link = (id: string) => <TransactionLink workspace={review.api.name} id={id} />;
  if (conflicts) return <Stale paths={conflicts} undoes={receipt.undoes} />;
  if (receipt.undoneBy)
    return (
      <Notice tone="neutral">
        <strong>This commit was undone</strong> by {link(receipt.undoneBy)}.
      </Notice>
    );
  if (receipt.supersededBy) {
    return (
      <Notice tone="info">
        <strong>This is an earlier version.</strong> The work goes on as{" "}
        {link(review.newest.value ?? receipt.supersededBy)}.
      </Notice>
    );
  }
  switch (receipt.state) {
    case "pending_approval":
      if (receipt.proposer === review.principal) {
        return <Notice tone="info">This is your own proposal, so someone else has to approve it.</Notice>;
      }
      return receipt.narrows ? (
        <Notice tone="info">These are the accepted files, judged again. They still need approval.</Notice>
      ) : null;
    case "needs_revision":
      return <SentBack request={receipt.changesRequested} />;
    case "approved":
    case "rejected":
      return <Verdict review={review} verb={receipt.state} />;
    case "auto_approved":
      return (
        <Notice tone="good">The policy asks for no review. Nothing changes until this is committed.</Notice>
      );
    case "committing":
      return <Notice tone="info">This is being written to the workspace.</Notice>;
    case "committed":
      return <Committed receipt={receipt} />;
    case "stale":
      return <Stale paths={receipt.stalePaths ?? []} undoes={receipt.undoes} />;
    case "denied":
      return (
        <Notice tone="danger">The policy denied this. Nobody can approve it, and nothing was changed.</Notice>
      );
    case "expired":
      return <Notice tone="neutral">This expired before it was committed. Nothing was changed.</Notice>;
    case "discarded":
      return <Notice tone="neutral">This was discarded. Nothing was changed.</Notice>;
  }
}

/** Where the transaction stands, read out when that changes. */
export function Status({ review }: { review: Review }) {
  const refresh = review.problems.refresh.value;
  // A check is refused as `wrong_state` between someone's decision and the refresh that brings it.
  const failed = review.problems.check.value;
  const check = review.receipt.value.previewRetained && !refresh && failed?.code !== "wrong_state" && failed;
  return (
    <div class="status stack" aria-live="polite">
      <LiveProblem problem={refresh} loaded />
      {check && <ProblemNotice title="It is not known whether this has gone stale." problem={check} />}
      <Outcome review={review} />
      <NewSinceRead review={review} />
    </div>
  );
}
