import { type Approver, reviewAndCommit, type TransactionReceipt } from "@vsh/core";
import type { Call, ToolRuntime } from "./call.js";
import { type CallResult, failed } from "./call-result.js";
import { reportLastLine } from "./progress.js";

/**
 * Runs the checks, asks for a review if one is needed, and commits. Work that needs revision goes back to the model
 * once. If it asks again it reaches a person, so that nothing is trapped, as by a test that was failing already.
 * `isFresh`: this call has just read all that the work depends on.
 */
export async function commit<R extends ToolRuntime>(
  { runtime, memory, own, signal, review, approver, onProgress }: Call<R>,
  first: TransactionReceipt,
  { isFresh }: { isFresh: boolean },
): Promise<CallResult> {
  // With nobody to ask here the model sends the user to review it, so older work is still checked for staleness.
  const viaHost: Approver = {
    principal: own.principal,
    async ask(receipt) {
      await review?.(receipt, runtime);
      return { decision: "recorded" };
    },
  };
  const person = approver?.(runtime) ?? (review || !isFresh ? viaHost : undefined);
  const timesSentBack = memory.timesSentBack(first);
  const { outcome, receipt, error } = await reviewAndCommit(runtime, first, {
    ...own,
    signal,
    approver: person && {
      principal: person.principal,
      states: timesSentBack > 0 ? ["pending_approval", "needs_revision"] : ["pending_approval"],
      ask: (...given) => person.ask(...given),
      confirmNeeded: person.confirmNeeded?.bind(person),
    },
    // Once a person has the failure before them, a further call only waits for their answer.
    retryFailedChecks: timesSentBack < 2,
    onCheck: (name) => onProgress?.(`Running the check ${name}`),
    onOutput: reportLastLine(onProgress),
  });
  if (outcome !== "done") return { ...failed(error, receipt), uncertain: outcome === "uncertain" };
  if (receipt.state !== "needs_revision" || signal?.aborted) return { receipt };
  const escalated = memory.timesSentBack(receipt) > 0;
  memory.noteSentBack(receipt);
  return { receipt, escalated };
}
