import { isTighter } from "../glob/protection.js";
import type { Changeset, ShownStep } from "../model/changeset.js";
import type { RunFacts } from "../model/facts.js";
import type { Finding } from "../model/finding.js";
import { withMoves } from "../model/moves.js";
import { type JudgeMemo, judge } from "../policy/engine.js";
import type { Policy } from "../policy/policy.js";
import { filesToCount } from "../policy/thresholds.js";
import type { Contents } from "./contents.js";
import type { Context } from "./context.js";
import { type Asking, countFiles } from "./inspect.js";

/** The contents must be loaded. The policy may need more of the workspace counted than the run did. */
export async function judgeChangeset(
  context: Context,
  policy: Policy,
  { changeset: { changes, facts }, contents }: { changeset: Changeset<ShownStep>; contents: Contents },
  { isUndo, memo, ...asking }: Asking & { isUndo: boolean; memo?: JudgeMemo },
): Promise<Finding[]> {
  const enough = isUndo ? 0 : filesToCount(policy, withMoves(changes, facts.moves));
  const workspaceFiles =
    enough > (facts.workspaceFiles ?? 0) ? await countFiles(context, enough, asking) : facts.workspaceFiles;
  // An undo reads nothing, and taking back a copy of what is protected by now has to stay possible.
  const read = isUndo ? [] : facts.read;
  const subject = { changes, facts: { ...facts, read, workspaceFiles }, content: contents };
  const findings = await judge(policy, subject, { skipSizeRules: isUndo, memo });
  return !isUndo && mayHaveReadProtected(policy, facts) ? [COMMAND_READ_PROTECTED, ...findings] : findings;
}

const COMMAND_READ_PROTECTED: Finding = {
  rule: "protected-path",
  effect: "deny",
  message: "A command ran when less was protected, and may have read what is protected by now.",
  paths: [],
};

/** What a command read is not known, so it counts as having read all that was not hidden from it. */
export function mayHaveReadProtected({ protection }: Policy, { hiddenFromCommands = [] }: RunFacts): boolean {
  return hiddenFromCommands.some((hidden) => isTighter(protection, hidden));
}
