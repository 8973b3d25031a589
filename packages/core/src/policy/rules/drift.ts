// Rules about what went on in the workspace while the work was under way.
import type { LeftOut, LeftOutReason } from "../../model/command.js";
import type { Finding } from "../../model/finding.js";
import type { Rule } from "../pack.js";

const hitOn = (paths: readonly string[] = []) => paths.length > 0 && { paths };

const LEFT_OUT: Record<LeftOutReason, string> = {
  changed: "the disk or another step changed these too while it ran",
  protected: "these are protected",
  special: "these are not ordinary files, or cannot be read",
  name: "these names are not UTF-8, or are too long",
  move: "each of these is half of a move whose other half is left out",
  blocked: "these need a folder that is gone, or would replace one that has to stay",
  ended: "its draft ended while it ran",
};

/** One for each reason. */
export function leftOutFindings(leftOut: readonly LeftOut[] = []): Finding[] {
  if (leftOut.length === 0) return [];
  return Object.entries(LEFT_OUT).flatMap(([reason, why]) => {
    const paths = leftOut.filter((it) => it.reason === reason).map(({ path }) => path);
    const message = `Some of a command's changes are not in the diff: ${why}.`;
    return paths.length > 0 ? { rule: "left-out", effect: "review", message, paths: paths.sort() } : [];
  });
}

export const driftRules: Rule[] = [
  {
    id: "left-out",
    effect: "review",
    message: "Some of a command's changes are not in the diff.",
    checkAll: (_, facts) => leftOutFindings(facts.leftOut).map(({ message, paths }) => ({ message, paths })),
  },
  {
    id: "newer-edit",
    effect: "review",
    message: "A change may take back edits that someone else made while the proposer was at work.",
    checkAll: (_, facts) => hitOn(facts.newerEdits),
  },
  {
    id: "answers-changed",
    effect: "review",
    message: "The work was rebased, and something that it had read has changed since.",
    checkAll: (_, facts) => hitOn(facts.changedAnswers),
  },
];
