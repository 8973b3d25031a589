import {
  type Approver,
  type Decision,
  type Runtime,
  type TransactionReceipt,
  WAITING_STATES,
} from "@vsh/core";
import { tryToCommit } from "../committing.js";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import { printDiff } from "../report/diff.js";
import { printProposal } from "../report/receipt.js";
import { neededChanges, pathList } from "../report/sections.js";
import { describeStep, stepSource } from "../report/steps.js";
import { verdict } from "../report/verdict.js";
import { chooseChanges } from "./choose-changes.js";

const ANSWERS = {
  yes: "commit it",
  some: "commit only some of its changes",
  changes: "send it back to its proposer, saying what to change",
  reject: "reject it, with a comment",
  diff: "show the whole diff",
  program: "show the program, or each step of a draft",
  later: "leave it waiting",
  quit: "leave it and the rest waiting",
};
type Answer = keyof typeof ANSWERS;

export interface Reviewed {
  /** As it stands now. After "some", this is the narrower transaction. */
  receipt: TransactionReceipt;
  /** It was not put to the person, who has been told why. */
  stale: boolean;
  /** The person asked for changes. */
  sentBack: boolean;
  /** The person wants no more questions. */
  quit: boolean;
}

/** No answer is a default: a stray Enter must neither commit nor end anything. */
async function askOne({ terminal, signal }: Invocation): Promise<Answer> {
  const { bold } = terminal.style;
  const names = Object.keys(ANSWERS) as Answer[];
  const menu = names.map((name) => `[${name[0]}]${name.slice(1)}`).join(" ");
  for (;;) {
    const typed = (await terminal.ask(`\n${bold("Commit?")} ${menu}: `, signal))?.toLowerCase() ?? "quit";
    if (typed === "n" || typed === "no") return "later";
    const answer = names.find((name) => typed !== "" && name.startsWith(typed));
    if (answer) return answer;
    terminal.print(names.map((name) => `  ${bold(name.padEnd(8))} ${ANSWERS[name]}`));
  }
}

async function printPrograms(invocation: Invocation, runtime: Runtime, id: string): Promise<void> {
  const { steps } = await runtime.evidence(id, { maxLines: 1 });
  for (const [at, step] of steps.entries()) {
    if (steps.length > 1) invocation.terminal.print(["", `Step ${at + 1}: ${describeStep(step)}`]);
    invocation.terminal.print(
      stepSource(invocation, await runtime.evidence(id, { step: at + 1, maxLines: 1 })),
    );
  }
}

/** Shows the work, and asks until the answer is a decision. */
async function decide(
  invocation: Invocation,
  runtime: Runtime,
  shown: TransactionReceipt,
): Promise<Decision | "quit"> {
  const { terminal, signal } = invocation;
  const id = shown.transaction;
  let complete = await printProposal(invocation, runtime, shown);
  terminal.print(verdict(invocation, shown));
  for (;;) {
    if (!complete) terminal.print(["", terminal.style.yellow("Part of the diff is unseen: d shows it.")]);
    const answer = await askOne(invocation);
    if (answer === "quit") return "quit";
    if (answer === "later") return { decision: "later" };
    if (answer === "yes") return { decision: "approve" };
    if (answer === "diff") complete = await printDiff(invocation, runtime, id, { whole: true });
    if (answer === "program") await printPrograms(invocation, runtime, id);
    if (answer === "changes") {
      const comment = await terminal.ask("What should change? An empty answer goes back. ", signal);
      if (comment === null) return "quit";
      if (comment !== "") return { decision: "request_changes", comment };
    }
    if (answer === "reject") {
      const comment = await terminal.ask("Why (optional)? ", signal);
      return comment === null ? "quit" : { decision: "reject", comment: comment || undefined };
    }
    if (answer === "some") {
      const chosen = await chooseChanges(invocation, shown.changes);
      if (chosen.length > 0) return { decision: "narrow", paths: chosen.map((change) => change.path) };
    }
  }
}

function printStale(invocation: Invocation, { transaction, stalePaths = [] }: TransactionReceipt): void {
  const { bold, red, cyan } = invocation.terminal.style;
  invocation.terminal.print([
    "",
    `${bold(red("Stale"))}: ${shortId(transaction)} cannot be committed, because these changed after the preview:`,
    ...pathList(invocation, stalePaths),
    "",
    `To redo its edits on today's files: ${cyan(invocation.commandLine("rebase", shortId(transaction)))}`,
    `To drop it: ${cyan(invocation.commandLine("discard", shortId(transaction)))}`,
  ]);
}

/**
 * Shows waiting work and asks the person about it until they decide. Accepting approves and commits.
 * Only for `terminal.interactive`. It leaves reporting the outcome to the caller.
 */
export async function askAbout(invocation: Invocation, runtime: Runtime, id: string): Promise<Reviewed> {
  const { terminal } = invocation;
  const first = await runtime.get(id, { detail: "full" });
  if (!first.previewRetained) {
    await printProposal(invocation, runtime, first);
    return { receipt: first, stale: false, sentBack: false, quit: false };
  }
  const sayChanged = () =>
    terminal.print(["", terminal.style.yellow("That is not what you were shown. This is how it stands:")]);
  let last: Decision | "quit" | undefined;
  const approver: Approver = {
    principal: invocation.user,
    states: WAITING_STATES,
    async ask(receipt, { changed }) {
      if (changed) sayChanged();
      last = await decide(invocation, runtime, receipt);
      return last === "quit" ? { decision: "later" } : last;
    },
    async confirmNeeded(needed) {
      terminal.print(neededChanges(invocation, needed));
      return terminal.confirm("Commit them too?", invocation.signal);
    },
  };
  const { outcome, receipt, error } = await tryToCommit(invocation, runtime, first, approver);
  if (outcome === "stale") printStale(invocation, receipt);
  else if (error) {
    sayChanged();
    await printProposal(invocation, runtime, receipt);
  }
  const sentBack = last !== "quit" && last?.decision === "request_changes";
  return { receipt, stale: outcome === "stale", sentBack, quit: last === "quit" };
}
