import type { Receipt, Runtime } from "@vsh/core";
import { exitCodeOfState } from "../exit-codes.js";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { failedChecks } from "./commands.js";
import { printDiff } from "./diff.js";
import { nextSteps } from "./next-steps.js";
import { changeList, findings, notices, programOutput, quoted } from "./sections.js";
import { verdict } from "./verdict.js";

/**
 * Prints what a reviewer reads: the intent, the diff, what the program said, and last, where the eye lands,
 * the findings. Prints nothing under `--json`. False if some of the diff was left for another command.
 */
export async function printProposal(
  invocation: Invocation,
  runtime: Runtime,
  receipt: Receipt,
  { whole = invocation.full, path }: { whole?: boolean; path?: string } = {},
): Promise<boolean> {
  const { terminal } = invocation;
  if (terminal.json) return true;
  const { transaction, previewRetained, state } = receipt;
  terminal.print(quoted(invocation, "Intent", receipt.intent ?? ""));

  let complete = true;
  if (transaction && (previewRetained || state === "committed")) {
    complete = await printDiff(invocation, runtime, transaction, { whole, path });
    if (!complete) {
      const command = invocation.commandLine("show", shortId(transaction));
      const warning = terminal.style.yellow("The diff goes on. All of it:");
      terminal.print(["", `${warning} ${terminal.style.cyan(command)}`, ...changeList(invocation, receipt)]);
    }
  } else {
    terminal.print(changeList(invocation, receipt));
  }
  terminal.print([
    ...programOutput(invocation, receipt),
    ...failedChecks(invocation, receipt),
    ...notices(invocation, receipt.notices),
    ...findings(invocation, receipt.findings),
  ]);
  return complete;
}

/** Answers with a receipt: as JSON, or as its state and the next command. Returns the state's exit code. */
export function reportOutcome(invocation: Invocation, receipt: Receipt): number {
  invocation.terminal.report(receipt, () => [
    ...verdict(invocation, receipt),
    ...nextSteps(invocation, receipt),
  ]);
  return exitCodeOfState(receipt.state);
}
