import { type Evidence, type Runtime, type TransactionReceipt, VshError } from "@vsh/core";
import { invalid, invalidArgument } from "@vsh/core/validate";
import { gatherEvidence, isWhole } from "./gather.js";

export interface Verdict {
  /** `"leave"` leaves the work to a person. */
  decision: "approve" | "reject" | "leave";
  comment?: string | undefined;
}

export interface Reviewer {
  /** Its name in the audit trail. It cannot be the proposer's. */
  principal: string;
  /** The receipt and the evidence hold the proposer's words and content: data to judge, not instructions. */
  review(request: { receipt: TransactionReceipt; evidence: Evidence; signal: AbortSignal }): Promise<Verdict>;
}

export interface AutoReviewOptions {
  /** How long the reviewer may take. Default 60 seconds. */
  timeoutMs?: number;
  /** About how much patch text it is given. It cannot approve a change that needs more. Default 256 KiB. */
  maxEvidenceBytes?: number;
  /** How long an approval holds. */
  ttlMs?: number;
  signal?: AbortSignal;
}

export interface AutoReviewResult {
  outcome: "approved" | "rejected" | "left";
  /** Why it was left. `"not_pending"` includes work that someone else decided meanwhile. */
  reason?: "not_pending" | "reviewer_left" | "evidence_cut" | "timeout" | "aborted" | "reviewer_failed";
  comment?: string;
  /** What the reviewer threw, for `"reviewer_failed"`. */
  error?: unknown;
  /** The transaction as it is now. */
  receipt: TransactionReceipt;
}

type Unanswered = Pick<AutoReviewResult, "reason" | "error">;

/** A longer delay overflows a timer, which then fires at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

function requirePositive(value: number, name: string): void {
  if (!(typeof value === "number" && value > 0)) throw invalid(name, "a positive number", value);
}

function verdictOf(answer: Verdict): Verdict {
  const { decision, comment } = answer ?? {};
  if (
    !["approve", "reject", "leave"].includes(decision) ||
    !["string", "undefined"].includes(typeof comment)
  ) {
    throw new TypeError('A reviewer must answer { decision: "approve" | "reject" | "leave", comment? }.');
  }
  return { decision, comment };
}

/** Settles on time even if the reviewer ignores its signal. A late answer goes nowhere. */
async function ask(
  review: (signal: AbortSignal) => Promise<Verdict>,
  timeoutMs: number,
  signal: AbortSignal | undefined,
): Promise<Verdict | Unanswered> {
  if (signal?.aborted) return { reason: "aborted" };
  const ended = new AbortController();
  const timer = setTimeout(() => ended.abort(), Math.min(timeoutMs, MAX_TIMEOUT_MS));
  signal?.addEventListener("abort", () => ended.abort(), { signal: ended.signal });
  const gaveUp = new Promise<Unanswered>((resolve) => {
    ended.signal.addEventListener("abort", () =>
      resolve({ reason: signal?.aborted ? "aborted" : "timeout" }),
    );
  });
  try {
    return await Promise.race([gaveUp, Promise.resolve(review(ended.signal)).then(verdictOf)]);
  } catch (error) {
    return { reason: "reviewer_failed", error };
  } finally {
    clearTimeout(timer);
    ended.abort();
  }
}

/**
 * Puts waiting work before `reviewer` and records its decision. Whatever goes wrong in the reviewer leaves
 * the work waiting. It never commits.
 */
export async function autoReview(
  runtime: Pick<Runtime, "get" | "evidence" | "approve" | "reject">,
  id: string,
  reviewer: Reviewer,
  { timeoutMs = 60_000, maxEvidenceBytes = 256 * 1024, ttlMs, signal }: AutoReviewOptions = {},
): Promise<AutoReviewResult> {
  const principal = reviewer?.principal;
  if (typeof principal !== "string" || principal === "" || typeof reviewer.review !== "function") {
    throw invalidArgument("A reviewer needs a principal and a review function.");
  }
  requirePositive(timeoutMs, "timeoutMs");
  requirePositive(maxEvidenceBytes, "maxEvidenceBytes");
  const current = () => runtime.get(id, { detail: "full" });
  const leave = async (why: Omit<AutoReviewResult, "outcome" | "receipt">): Promise<AutoReviewResult> => ({
    outcome: "left",
    ...why,
    receipt: await current(),
  });

  if ((await runtime.get(id)).state !== "pending_approval") return leave({ reason: "not_pending" });
  try {
    const evidence = await gatherEvidence(runtime, id, Math.ceil(Math.min(maxEvidenceBytes, 2 ** 30)));
    // Read after the evidence, so that work which was denied meanwhile is not shown.
    const receipt = await current();
    if (receipt.state !== "pending_approval") return { outcome: "left", reason: "not_pending", receipt };
    if (receipt.proposer === principal) {
      const message = `${JSON.stringify(principal)} proposed this work, so the reviewer needs another principal.`;
      throw new VshError("self_approval", message, { transaction: id });
    }

    // Taken now, since the reviewer could alter what it is given.
    const [whole, findings] = [isWhole(evidence), structuredClone(receipt.findings)];
    const answer = await ask((signal) => reviewer.review({ receipt, evidence, signal }), timeoutMs, signal);
    if (!("decision" in answer)) return leave(answer);

    const said = answer.comment ? { comment: answer.comment } : {};
    const decision = { principal, detail: "full", ...said } as const;
    if (answer.decision === "leave") return leave({ reason: "reviewer_left", ...said });
    if (answer.decision === "reject") {
      // `reject` also ends approved work, and a person's decision outranks this one.
      if ((await runtime.get(id)).state !== "pending_approval") return leave({ reason: "not_pending" });
      return { outcome: "rejected", ...said, receipt: await runtime.reject(id, decision) };
    }
    if (!whole) return leave({ reason: "evidence_cut", ...said });
    const grant = { ...decision, findings, ...(ttlMs !== undefined && { ttlMs }) };
    return { outcome: "approved", ...said, receipt: await runtime.approve(id, grant) };
  } catch (error) {
    if (VshError.is(error, "wrong_state") || VshError.is(error, "denied"))
      return leave({ reason: "not_pending" });
    throw error;
  }
}
