// What the model is told about its draft. The first line of each answer says whether the workspace changed.
import type { Receipt } from "@vsh/core";
import { extrasAmong } from "../asked/pack.js";
import { MAX_PROGRAM_OUTPUT_CHARS } from "../limits.js";
import { namePaths, quoted } from "../quoted.js";
import type { Action } from "../record/action.js";
import { describeChecks } from "../record/status.js";
import { describeFindings } from "./change-actions.js";

const pathsIn = ({ changes = [] }: Pick<Action, "changes">) =>
  namePaths(
    changes.map(({ path }) => path),
    20,
  );

const REDO = "Those changes are out of the draft. Read the files again, and make the changes anew.";

export function describeActions(actions: readonly Action[]): string {
  const lines = actions.flatMap((action) => {
    const { state, detail, checks } = action;
    if (state === "committed")
      return `Committed and verified: ${pathsIn(action)}. ${describeChecks(checks)}.`;
    const why = quoted("why", `The change ${detail}`, { most: MAX_PROGRAM_OUTPUT_CHARS });
    return [`NOT done (${state}).`, why, ...(state === "stale" ? [REDO] : [])];
  });
  return lines.join("\n");
}

/** What there is to go on in mending work that was sent back. */
export function feedbackOn({ checks, changesRequested }: Receipt): string[] {
  const outputs = checks
    .filter(({ status }) => status === "failed")
    .map(({ name, output }) => `The check "${name}" failed.\n${quoted("output", output, { keep: "end" })}`);
  if (!changesRequested) return outputs;
  const { comment, lines } = changesRequested;
  const comments = lines.map(({ path, line, text }) => `${JSON.stringify(path)}, line ${line}: ${text}`);
  return [...outputs, "The reviewer asks for these changes:", ...(comment ? [comment] : []), ...comments];
}

/** A step that was taken, with what would send the draft back if it stayed so. */
export function describeStep(receipt: Receipt): string {
  const { findings } = receipt;
  const toMend = [...findings.filter(({ effect }) => effect === "revise"), ...extrasAmong(findings)];
  const taken = `In the draft, NOT committed yet: ${pathsIn(receipt) || "an earlier change was taken back"}.`;
  if (toMend.length === 0) return taken;
  return `${taken}\nMend this before you finish:\n${quoted("findings", describeFindings(toMend), { most: MAX_PROGRAM_OUTPUT_CHARS })}`;
}
