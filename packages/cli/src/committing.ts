import {
  type Approver,
  type CheckReport,
  type CommittedReceipt,
  type FlowResult,
  type Runtime,
  reviewAndCommit,
  type TransactionReceipt,
} from "@vsh/core";
import type { Invocation } from "./invocation.js";
import { failedChecks } from "./report/commands.js";
import { notices } from "./report/sections.js";
import { checkProgress, commitProgress } from "./terminal/progress.js";

/** With a progress bar. Ctrl-C rolls back or finishes. */
function commitOptions({ terminal, signal, detail, user }: Invocation) {
  return { principal: user, detail, signal, onProgress: commitProgress(terminal, signal) };
}

function printNewNotices(
  invocation: Invocation,
  before: TransactionReceipt,
  after: TransactionReceipt,
): void {
  const added = after.notices.filter((notice) => !before.notices.includes(notice));
  invocation.terminal.print(notices(invocation, added));
}

/** For a receipt that was printed before its checks ran. */
function printNewFailures(
  invocation: Invocation,
  before: TransactionReceipt,
  after: TransactionReceipt,
): void {
  const isNew = ({ name, at }: CheckReport) => before.checks.find((check) => check.name === name)?.at !== at;
  invocation.terminal.print(failedChecks(invocation, { ...after, checks: after.checks.filter(isNew) }));
}

/** Commits, or throws the reason why not. */
export async function commit(
  invocation: Invocation,
  runtime: Runtime,
  before: TransactionReceipt,
): Promise<CommittedReceipt> {
  const receipt = await runtime.commit(before.transaction, commitOptions(invocation));
  printNewNotices(invocation, before, receipt);
  return receipt;
}

/** Runs the checks, asks `approver` if there is one, and commits what is cleared. A failure is thrown. */
export async function tryToCommit(
  invocation: Invocation,
  runtime: Runtime,
  before: TransactionReceipt,
  approver?: Approver,
): Promise<FlowResult> {
  const options = { ...commitOptions(invocation), ...checkProgress(invocation.terminal), approver };
  const result = await reviewAndCommit(runtime, before, options);
  if (result.outcome === "failed" || result.outcome === "uncertain") throw result.error;
  if (result.receipt.state === "committed") printNewNotices(invocation, before, result.receipt);
  return result;
}

/** The same with no question: a refusal is thrown too. With `approve`, the user approves what `shown` holds. */
export async function commitUnasked(
  invocation: Invocation,
  runtime: Runtime,
  shown: TransactionReceipt,
  { approve = false } = {},
): Promise<TransactionReceipt> {
  const approver: Approver = {
    principal: invocation.user,
    ask: async (_, { changed }) => ({ decision: changed ? "later" : "approve" }),
  };
  const result = await tryToCommit(invocation, runtime, shown, approve ? approver : undefined);
  if ("error" in result) throw result.error;
  printNewFailures(invocation, shown, result.receipt);
  return result.receipt;
}
