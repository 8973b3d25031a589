import { namePaths, VshError } from "../errors.js";
import { Pacer } from "../pacer.js";
import { comparePaths, nameOf, parentOf } from "../paths.js";
import { digestAt, holds, typeOf } from "./entries.js";
import { type Journal, replaceJournal } from "./journal.js";
import { clearStage } from "./outcomes.js";
import { type CommitStep, statesOf } from "./plan.js";
import type { StateFolder } from "./state-folder.js";
import { CommitSteps, outSlot } from "./steps.js";
import { Survey, statAt } from "./survey.js";
import { syncAll } from "./sync-batch.js";

export type Unsettled = NonNullable<Journal["unsettled"]>;

/**
 * Takes back `made`, durably, and leaves the journal in place. Returns the paths among `watched` that are
 * not as they were, and the slots that hold bytes which exist nowhere else.
 */
export async function rollBack(
  state: StateFolder,
  { transaction }: Journal,
  made: readonly CommitStep[],
  watched = made,
): Promise<Unsettled> {
  const steps = new CommitSteps(state, transaction);
  const pacer = new Pacer();
  for (const step of made.toReversed()) {
    if (pacer.due) await pacer.pause();
    await steps.takeBack(step);
  }
  await steps.sync(watched);

  const expected = statesOf(watched, "before");
  const survey = await Survey.of(state, expected.keys());
  const paths = new Set<string>();
  for (const [path, entry] of expected) if (!(await survey.finds(path, entry))) paths.add(path);

  const rescue: Unsettled["rescue"] = [];
  for (const step of watched) {
    if (pacer.due) await pacer.pause();
    if (!("slot" in step)) continue;
    const slot = step.op === "add" ? outSlot(step.slot) : step.slot;
    if (await isExpendable(state, step, state.slot(transaction, slot))) continue;
    rescue.push({ slot, path: step.path });
    paths.add(step.path);
  }
  return { outcome: "rolled_back", paths: [...paths].sort(comparePaths), rescue };
}

/** True if the slot is empty, holds the commit's own bytes, or holds the same as its path. */
async function isExpendable(state: StateFolder, step: CommitStep, slot: string): Promise<boolean> {
  const { disk } = state;
  const stats = disk.stat(slot);
  if (!stats || (step.after && (await holds(disk, slot, step.after, stats)))) return true;
  const present = statAt(state, step.path);
  const type = typeOf(stats);
  if (!present || type !== typeOf(present) || (type !== "file" && type !== "symlink")) return false;
  if (present.ino === stats.ino) return true;
  return (await digestAt(disk, slot, stats)) === (await digestAt(disk, state.resolve(step.path), present));
}

/** Ends a commit that left nothing behind in the workspace. */
export async function dropJournal(state: StateFolder): Promise<void> {
  if (state.disk.stat(state.journal)) state.disk.unlinkNow(state.journal);
  await clearStage(state);
}

/** Records that a person must look, and moves what is in danger out of the stage. Returns the error to throw. */
export async function leaveUnsettled(state: StateFolder, journal: Journal, unsettled: Unsettled) {
  // Notices about staged content mean nothing once that has been taken back.
  const notices = unsettled.outcome === "completed" ? journal.notices : [];
  const record = { ...journal, notices, steps: [], unsettled };
  await replaceJournal(state, record);
  await rescueSlots(state, record);
  return needsLook(state, record);
}

function rescueFolder(state: StateFolder, { transaction, at }: Journal): string {
  return `${state.rescued}/${transaction.slice(0, 12)}-${at}`;
}

function rescuedFile(state: StateFolder, journal: Journal, index: number, path: string): string {
  // The end of the name keeps the extension. Sixty characters fit any file system, at four bytes each.
  const name = [...nameOf(path)].slice(-60).join("");
  return `${rescueFolder(state, journal)}/${index + 1}-${name}`;
}

/** Safe to repeat. */
export async function rescueSlots(state: StateFolder, journal: Journal): Promise<void> {
  const { disk } = state;
  const rescue = journal.unsettled?.rescue ?? [];
  const folders = new Set([state.path]);
  if (rescue.length > 0) await state.makeDurableFolders(state.rescued, rescueFolder(state, journal));
  const pacer = new Pacer();
  for (const [index, { slot, path }] of rescue.entries()) {
    if (pacer.due) await pacer.pause();
    const [from, to] = [state.slot(journal.transaction, slot), rescuedFile(state, journal, index, path)];
    folders.add(parentOf(from)).add(parentOf(to));
    if (disk.stat(from)) disk.rename(from, to);
  }
  await syncAll(disk, folders);
  await clearStage(state);
}

export function rescueNotices(state: StateFolder, journal: Journal): string[] {
  return (journal.unsettled?.rescue ?? []).map(
    ({ path }, index) =>
      `What ${JSON.stringify(path)} held before is in ${rescuedFile(state, journal, index, path)}.`,
  );
}

export function needsLook(state: StateFolder, journal: Journal): VshError {
  const { paths = [], rescue = [] } = journal.unsettled ?? {};
  const saved = rescue.length > 0 ? ` Their earlier content is in ${state.rescued}.` : "";
  return new VshError(
    "recovery_needed",
    `A commit was interrupted, and these paths were left as found because they could not be put right: ${namePaths(paths)}.${saved} Look at them, then run \`vsh recover\`.`,
    { transaction: journal.transaction, paths },
  );
}
