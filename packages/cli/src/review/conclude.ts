import type { Receipt, Runtime } from "@vsh/core";
import { commitUnasked } from "../committing.js";
import { EXIT } from "../exit-codes.js";
import type { Invocation } from "../invocation.js";
import { printProposal, reportOutcome } from "../report/receipt.js";
import { askAbout } from "./ask.js";

/** The end of `run` and `exec`: commits what needs nobody, and on a terminal asks about what needs a review. */
export async function concludeRun(
  invocation: Invocation,
  runtime: Runtime,
  receipt: Receipt,
): Promise<number> {
  if (receipt.state === "pending_approval" && invocation.terminal.interactive) {
    const reviewed = await askAbout(invocation, runtime, receipt.transaction);
    return reviewed.stale ? EXIT.stale : reportOutcome(invocation, reviewed.receipt);
  }
  await printProposal(invocation, runtime, receipt);
  return reportOutcome(
    invocation,
    receipt.transaction === null ? receipt : await commitUnasked(invocation, runtime, receipt),
  );
}
