import { VshError } from "@vsh/core";
import { EXIT, exitCodeOfError } from "../exit-codes.js";
import { shortId } from "../ids.js";
import type { Invocation } from "../invocation.js";
import type { Terminal } from "../terminal/terminal.js";

/** The commands that lead on from an error. */
export function wayForward(error: unknown, invocation: Invocation): string[] {
  if (!VshError.is(error)) return [];
  const { code, message, transaction } = error;
  const id = transaction && shortId(transaction);
  if (/\bENOSPC\b|\bEDQUOT\b/.test(message)) {
    return [`To free what VSH keeps for undo: ${invocation.commandLine("gc", "--older-than", "0")}`];
  }
  if (code === "checks_required" && id) return [`To run them: ${invocation.commandLine("test", id)}`];
  if (code === "approval_required" && id) {
    return [
      `Read it:    ${invocation.commandLine("show", id)}`,
      `Approve it: ${invocation.commandLine("approve", id)}`,
    ];
  }
  if (code === "stale" && id)
    return [`To redo its edits on today's files: ${invocation.commandLine("rebase", id)}`];
  if (code === "denied" && id) return [`Details: ${invocation.commandLine("show", id)}`];
  if (code === "commit_failed" && id) return [`To try again: ${invocation.commandLine("commit", id)}`];
  if (code !== "recovery_needed" && code !== "corrupt_state") return [];
  // Core names each way of recovering that applies, but cannot know this command's flags.
  return [...message.matchAll(/`vsh (recover(?: --replay| --discard)?)`/g)].map(
    ([, words = ""], at) => `${at === 0 ? "Next:" : "  or:"} ${invocation.commandLine(...words.split(" "))}`,
  );
}

/** Reports anything thrown as one line, or as JSON, and returns the exit code for it. */
export function reportFailure(terminal: Terminal, error: unknown, advice: string[] = []): number {
  const known = VshError.is(error) ? error : undefined;
  const message = error instanceof Error ? error.message : String(error);
  if (terminal.json) {
    const code = known?.code ?? "internal";
    terminal.report({ error: { code, message, transaction: known?.transaction, paths: known?.paths } });
  } else {
    terminal.complain("error", message, ...advice);
  }
  if (process.env.VSH_DEBUG) console.error(error);
  return known ? exitCodeOfError(known.code) : EXIT.other;
}
