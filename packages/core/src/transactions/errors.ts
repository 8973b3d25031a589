import { nameOfTransaction, namePaths, VshError } from "../errors.js";
import type { Transaction } from "../format/record.js";

/** `verb` completes "it cannot be …". */
export function wrongState({ id, status }: Transaction, verb: string, remedy = ""): VshError {
  const state = status.state === "needs_revision" ? "waiting for a revision" : status.state.replace("_", " ");
  const problem = status.supersededBy
    ? `was superseded by ${status.supersededBy.slice(0, 12)}, so it cannot be ${verb}`
    : state === verb
      ? `is ${state} already`
      : `is ${state}, so it cannot be ${verb}`;
  return notNow(id, `${problem}. ${remedy}`.trim());
}

/** `wrong_state` for any other reason. `problem` follows the transaction's name. */
export function notNow(id: string, problem: string): VshError {
  return new VshError("wrong_state", `${nameOfTransaction(id)} ${problem}`, { transaction: id });
}

const STALE_WORDING = {
  commit: ["is stale", "Rebase it to keep its edits, or preview it again."],
  rebase: [
    "cannot be rebased",
    "Its edits overlap with those changes. Rebase it with those paths dropped, then edit them in a new step.",
  ],
  undo: [
    "cannot be undone",
    'It was undone already, or undoing it would lose newer work. Undo it with conflicts set to "merge" to keep that work, or to "overwrite" to lose it.',
  ],
  merge: [
    "cannot be undone",
    'The later edits overlap with its own. Undo it with conflicts set to "overwrite" to lose them.',
  ],
  overwrite: [
    "cannot be undone",
    "Those paths cannot be restored or removed. Move them out of the way first.",
  ],
};

export function staleError(
  id: string,
  paths: readonly string[],
  attempt: keyof typeof STALE_WORDING = "commit",
): VshError {
  const [problem, remedy] = STALE_WORDING[attempt];
  const what = `${namePaths(paths)} ${paths.length === 1 ? "has" : "have"} changed since`;
  const message = `${nameOfTransaction(id)} ${problem}: ${what}. Nothing was written. ${remedy}`;
  return new VshError("stale", message, { transaction: id, paths });
}
