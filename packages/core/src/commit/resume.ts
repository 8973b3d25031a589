import { namePaths, VshError } from "../errors.js";
import { reasonOf } from "./errors.js";
import { finish } from "./finish.js";
import { type Journal, readJournal } from "./journal.js";
import type { WorkspaceLock } from "./lock.js";
import { clearStage } from "./outcomes.js";
import { type CommitStep, KEPT_SLOTS } from "./plan.js";
import { dropJournal, leaveUnsettled, needsLook, rescueSlots, rollBack } from "./rollback.js";
import type { StateFolder } from "./state-folder.js";
import { CommitSteps } from "./steps.js";
import { Survey } from "./survey.js";
import { syncAll } from "./sync-batch.js";

export interface RecoveryReport {
  outcome: "nothing_to_do" | "rolled_back" | "completed" | "discarded";
  transaction: string | null;
  /** The paths that need a look. They were left as they were found. */
  paths: string[];
  notices: string[];
}

export const nothingToDo = (): RecoveryReport => ({
  outcome: "nothing_to_do",
  transaction: null,
  paths: [],
  notices: [],
});
export const pathsOf = (journal: Journal) =>
  journal.unsettled?.paths ?? [...new Set(journal.steps.map((step) => step.path))].sort();

export function hasLeftovers({ disk, journal, stage }: StateFolder): boolean {
  return disk.stat(journal) !== undefined || disk.stat(stage) !== undefined;
}

/** What opening and locking do unasked. Throws `recovery_needed` where a person has to look or decide. */
export async function recover(
  state: StateFolder,
  lock: WorkspaceLock,
  trusted = false,
): Promise<RecoveryReport> {
  const journal = await readJournal(state);
  if (!journal) {
    if (state.disk.stat(state.stage)) await clearStage(state);
    return nothingToDo();
  }
  const { transaction } = journal;
  const paths = pathsOf(journal);
  if (!trusted && journal.marker !== state.marker()) {
    throw new VshError(
      "recovery_needed",
      `${state.journal} describes an interrupted commit of ${namePaths(paths)}, but it was not written in this folder: it came with a copy, a clone or a backup. If you trust it, run \`vsh recover --replay\`. Otherwise run \`vsh recover --discard\`.`,
      { transaction, paths },
    );
  }
  try {
    return await resume(state, lock, journal);
  } catch (cause) {
    if (VshError.is(cause, "recovery_needed") || VshError.is(cause, "corrupt_state")) throw cause;
    throw unfinished(journal, cause);
  }
}

export function unfinished(journal: Journal, cause: unknown): VshError {
  return new VshError(
    "recovery_needed",
    `An interrupted commit could not be put right yet (${reasonOf(cause)}), so the workspace may hold part of it. Remove the cause, then run \`vsh recover\`.`,
    { transaction: journal.transaction, paths: pathsOf(journal), cause },
  );
}

/** Completes the commit if its last step was made, and otherwise rolls it back. */
async function resume(state: StateFolder, lock: WorkspaceLock, journal: Journal): Promise<RecoveryReport> {
  const { transaction } = journal;
  const slots = state.slot(transaction, KEPT_SLOTS);
  for (const folder of [state.stage, state.slot(transaction), slots]) state.has(folder, "directory");
  if (journal.unsettled) {
    await rescueSlots(state, journal);
    throw needsLook(state, journal);
  }
  lock.advanceEpoch();
  for (const folder of [state.stage, state.slot(transaction)]) state.makeFolder(folder);
  // A power cut can undo the renaming of the journal, and yet keep the later renaming of the kept files.
  const kept = `${state.kept}/${transaction}`;
  if (!state.disk.stat(slots) && state.has(state.kept, "directory") && state.has(kept, "directory")) {
    state.disk.rename(kept, slots);
    await syncAll(state.disk, [state.kept, state.slot(transaction)]);
  }

  const steps = new CommitSteps(state, transaction);
  await steps.openFolders(journal.steps);
  const survey = await Survey.of(state, pathsOf(journal));
  const candidates: CommitStep[] = [];
  let complete = true;
  for (const step of journal.steps) {
    if (step.op === "seal") continue;
    complete &&= await steps.wasMade(step, survey);
    // On a volume that folds case, what answers to a new name may be the old entry, not yet removed.
    if (step.before || (await survey.stat(step.path))) candidates.push(step);
  }

  if (complete) {
    const finished = await finish(state, lock, journal);
    return { outcome: "completed", transaction, paths: finished.edited, notices: finished.journal.notices };
  }
  const unsettled = await rollBack(state, journal, candidates, journal.steps);
  if (unsettled.paths.length > 0) throw await leaveUnsettled(state, journal, unsettled);
  await dropJournal(state);
  return { outcome: "rolled_back", transaction, paths: [], notices: [] };
}
