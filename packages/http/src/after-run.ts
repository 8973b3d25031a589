import {
  type ActionOptions,
  type CommitOptions,
  type Receipt,
  type Runtime,
  reviewAndCommit,
  VshError,
} from "@vsh/core";
import { type Signals, untilAbandoned } from "./signals.js";

interface Options extends ActionOptions, Signals {
  mode: "preview" | "commit" | undefined;
  /** The sender can find the transaction again without this reply, by sending the same request. */
  isRepeatable: boolean;
  /** It is a step on a draft, which the sender knows by an earlier id and must not lose. */
  isStep: boolean;
}

/**
 * What follows a proposal's run: in commit mode its checks and its commit. Work whose id will reach nobody is
 * discarded, or it would count against its proposer's `maxWaiting` until it expired.
 */
export async function afterRun(runtime: Runtime, proposed: Receipt, options: Options): Promise<Receipt> {
  const { mode, signal, shutdown, isRepeatable, isStep, ...own } = options;
  if (proposed.transaction === null) {
    signal.throwIfAborted();
    return proposed;
  }
  const commit = (until: CommitOptions) => reviewAndCommit(runtime, proposed, { ...own, ...until });
  const { receipt, error } =
    mode === "commit"
      ? await (isRepeatable ? untilAbandoned(options, commit) : commit({ signal }))
      : { receipt: proposed, error: undefined };

  const replyHasId = !signal.aborted && (error === undefined || (VshError.is(error) && error.transaction));
  if (receipt.previewRetained && !replyHasId && !isRepeatable && !isStep) {
    // It fails if a reviewer got there first, or for the same reason as the commit, which is the one to report.
    await runtime.discard(receipt.transaction, own).catch(() => {});
    signal.throwIfAborted();
  }
  if (error !== undefined) throw error;
  return receipt;
}
