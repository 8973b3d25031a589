import type { Finding, Receipt } from "@vsh/core";
import { clipList, clipText, type Size } from "./clip.js";
import { COMPACT_FINDING_PATHS, MESSAGE_BYTES } from "./limits.js";
import { excerpter, linesOf } from "./output/excerpt.js";
import type { OutputCursor } from "./output/pages.js";
import { shortLine } from "./quote.js";

export interface Abridged {
  receipt: Receipt;
  /** What is missing from it, and how to get that. */
  cut: string[];
  /** The outputs that are shown in part: a sentence that says so, and where each goes on. A program's come with their `text`. */
  outputs: (OutputCursor & { lead: string; text?: string })[];
}

const URGENCY: Finding["effect"][] = ["deny", "revise", "review"];
const ASK_USER = "The user can see the whole receipt.";
export const SMALLER_RESULT = "less at a time: vsh.read with fromLine and toLine, a limit, or a slice";

/** Work that was denied or has ended uncommitted is not shown to its proposer again. */
export function hasDiff({ previewRetained, state }: Receipt): boolean {
  return previewRetained || state === "committed";
}

/** Gives the receipt with each part that can be long cut to `room`. It is called many times to find what fits. */
export function abridger(uncut: Receipt, detail: "compact" | "full" | undefined): (room: Size) => Abridged {
  const result = typeof uncut.result === "string" ? uncut.result : JSON.stringify(uncut.result);
  const changes = Object.values(uncut.summary).reduce((sum, count) => sum + count, 0);
  const findings = uncut.findings.toSorted((a, b) => URGENCY.indexOf(a.effect) - URGENCY.indexOf(b.effect));
  const commandOutput = uncut.command && excerpter(uncut.stdout, { failed: uncut.command.exitCode !== 0 });
  // Nobody needs to read what a check printed on its way to passing.
  const checks = uncut.checks?.map((check) => ({
    check,
    output: excerpter(check.status === "failed" ? check.output : "", { failed: true }),
  }));

  return (room) => {
    const cut: string[] = [];
    const rest: string[] = [];
    const outputs: Abridged["outputs"] = [];
    const excerpt = (name: string, source: string, excerptIn: ReturnType<typeof excerpter>) => {
      const { text, resumeAt } = excerptIn(room);
      if (resumeAt) outputs.push({ lead: `${name} is shown in part.`, source, line: resumeAt });
      return text;
    };
    const text = (name: string, value: string) => {
      const kept = clipText(value, room);
      if (kept !== value) rest.push(name);
      return kept;
    };
    const list = <T>(name: string, values: readonly T[]) => {
      const kept = clipList(values, room);
      if (kept.length < values.length) rest.push(`${name} (${kept.length} of ${values.length} shown)`);
      return kept;
    };
    const output = (name: "result" | "stdout", value: string) => {
      const kept = clipText(value, room);
      const total = `${uncut.truncated[name] ? "over " : ""}${value.length}`;
      const truncated = kept !== value || uncut.truncated[name];
      const lead = `${name} shows ${kept.length} of ${total} characters.`;
      if (kept !== value) outputs.push({ lead, source: name, text: value, ...placeAfter(kept) });
      else if (truncated) cut.push(`${lead} Ask for ${SMALLER_RESULT}.`);
      return { kept, truncated };
    };

    const receipt = { ...uncut, truncated: { ...uncut.truncated } };
    if (uncut.result !== null || uncut.truncated.result) {
      const { kept, truncated } = output("result", result);
      receipt.result = kept === result ? uncut.result : kept;
      receipt.truncated.result = truncated;
    }
    if (commandOutput) {
      receipt.stdout = excerpt("the command's output", "stdout", commandOutput);
      receipt.truncated.stdout ||= outputs.some(({ source }) => source === "stdout");
    } else ({ kept: receipt.stdout, truncated: receipt.truncated.stdout } = output("stdout", uncut.stdout));
    if (checks) {
      receipt.checks = checks.map(({ check, output }, at) => ({
        ...check,
        output: excerpt(`the output of the check ${shortMessage(check.name)}`, `check${at}`, output),
      }));
    }
    receipt.changes = clipList(uncut.changes, room);
    if (receipt.changes.length < uncut.changes.length || uncut.truncated.changes) {
      receipt.truncated.changes = true;
      const how = hasDiff(uncut)
        ? "Calling with this `transaction` gives the diff of them all, in pages."
        : ASK_USER;
      cut.push(`${receipt.changes.length} of ${changes} changes are listed. ${how}`);
    }

    const share = { bytes: room.bytes / (2 * findings.length), lines: Number.POSITIVE_INFINITY };
    if (detail !== "full") share.lines = COMPACT_FINDING_PATHS;
    receipt.findings = list(
      "findings",
      findings.map((finding) => shorten(finding, share)),
    );
    if (receipt.findings.some(({ paths }, index) => paths.length !== findings[index]?.paths.length)) {
      rest.push("the findings' paths");
    }
    receipt.notices = list("notices", uncut.notices.map(shortMessage));
    if (uncut.stalePaths) receipt.stalePaths = list("stale paths", uncut.stalePaths);
    if (uncut.intent) receipt.intent = text("the intent", uncut.intent);
    if (uncut.error) receipt.error = { ...uncut.error, message: text("the error", uncut.error.message) };
    if (uncut.review?.comment) {
      receipt.review = { ...uncut.review, comment: text("the reviewer's comment", uncut.review.comment) };
    }
    if (uncut.changesRequested) {
      const { comment, lines } = uncut.changesRequested;
      const shorter = lines.map((line) => ({ ...line, text: shortMessage(line.text) }));
      if (lines.some(({ text }) => Buffer.byteLength(text) > MESSAGE_BYTES)) rest.push("long line comments");
      receipt.changesRequested = {
        ...uncut.changesRequested,
        comment: comment && text("the reviewer's comment", comment),
        lines: list("line comments", shorter),
      };
    }
    // The model has these from its own call, or from `changes`.
    if (uncut.command) receipt.command = { ...uncut.command, args: clipList(uncut.command.args, room) };
    if (uncut.firstPaths) receipt.firstPaths = clipList(uncut.firstPaths, room);
    if (uncut.moves) receipt.moves = clipList(uncut.moves, room);
    if (rest.length > 0) {
      const how = uncut.transaction ? ASK_USER : "A smaller program gives less.";
      cut.push(`shortened: ${rest.join(", ")}. ${how}`);
    }
    return { receipt, cut, outputs };
  };
}

function placeAfter(shown: string): Omit<OutputCursor, "source"> {
  // The mark keeps a final line break from being dropped.
  const lines = linesOf(`${shown}.`);
  return { line: lines.length, skip: (lines.at(-1) as string).length - 1 };
}

function shorten(finding: Finding, room: Size): Finding {
  return { ...finding, message: shortMessage(finding.message), paths: clipList(finding.paths, room) };
}

function shortMessage(text: string): string {
  return shortLine(text, MESSAGE_BYTES);
}
