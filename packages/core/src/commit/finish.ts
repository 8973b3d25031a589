import { namePaths } from "../errors.js";
import { Pacer } from "../pacer.js";
import { comparePaths } from "../paths.js";
import type { DiskStats } from "./disk.js";
import { eachChunk, resembles, withOpen } from "./entries.js";
import { stateRemoved } from "./errors.js";
import { type Journal, replaceJournal } from "./journal.js";
import type { WorkspaceLock } from "./lock.js";
import { Metadata } from "./metadata.js";
import { clearStage, outcomeFile } from "./outcomes.js";
import { KEPT_SLOTS, statesOf } from "./plan.js";
import type { StateFolder } from "./state-folder.js";
import { CommitSteps } from "./steps.js";
import { Survey } from "./survey.js";
import { SyncBatch } from "./sync-batch.js";

interface Finished {
  journal: Journal;
  /** The paths that someone changed after the commit did. */
  edited: string[];
}

interface Listener {
  progress?(done: number, total: number): void;
  landed?(): void;
}

/**
 * With every step but the seals made: syncs, reads back, seals, and turns the journal into the outcome.
 * If it throws, the journal is still in place and the commit can still be rolled back.
 */
export async function finish(
  state: StateFolder,
  lock: WorkspaceLock,
  planned: Journal,
  { progress, landed }: Listener = {},
): Promise<Finished> {
  const { disk } = state;
  const steps = new CommitSteps(state, planned.transaction);
  const made = planned.steps.filter((step) => step.op !== "seal");
  const [synced, read] = await Promise.allSettled([steps.sync(made), readBack(state, planned, progress)]);
  if (synced.status === "rejected") throw synced.reason;
  if (read.status === "rejected") throw read.reason;
  const { edited, notices, shared } = read.value;

  await SyncBatch.run(disk, async (batch) => {
    for (const step of planned.steps.filter(({ op }) => op === "seal")) {
      if (edited.includes(step.path)) continue;
      // Opened first: a sealed folder may be closed even to its owner.
      await batch.add(state.resolve(step.path));
      await steps.make(step, () => {});
    }
  });

  const verifiedPaths = Math.max(0, planned.verifiedPaths - edited.length);
  const journal = { ...planned, verifiedPaths, notices: [...new Set([...planned.notices, ...notices])] };
  if (!lock.held) throw stateRemoved();
  if (notices.length > 0) await replaceJournal(state, journal);
  if (!state.has(state.outcomes, "directory")) await state.makeDurableFolders(state.outcomes);
  disk.rename(state.journal, outcomeFile(state, journal));

  // The commit has landed, and nothing below can change that. What fails here, the next lock does again.
  landed?.();
  await unshare(state, journal, shared).catch(() => {});
  await clearStage(state)
    .catch(() => clearStage(state))
    .catch(() => {});
  return { journal, edited };
}

export function editedNotices(paths: readonly string[]): string[] {
  return paths.length > 0 ? [`Changed by someone else as the commit landed: ${namePaths(paths)}.`] : [];
}

async function readBack(state: StateFolder, journal: Journal, progress: Listener["progress"]) {
  const seals = journal.steps.filter((step) => step.op === "seal");
  const expected = statesOf(journal.steps, "after");
  for (const seal of seals) expected.set(seal.path, seal.before);
  const survey = await Survey.of(state, expected.keys());
  const edited: string[] = [];
  let done = 0;
  for (const [path, entry] of expected) {
    if (!(await survey.finds(path, entry))) edited.push(path);
    progress?.(++done, expected.size);
  }
  edited.sort(comparePaths);
  const notices = editedNotices(edited);

  const shared = new Map<string, DiskStats>();
  const pacer = new Pacer();
  for (const step of journal.steps) {
    if (pacer.due) await pacer.pause();
    if (!("slot" in step) || !step.before || !step.slot.startsWith(KEPT_SLOTS)) continue;
    const stats = state.disk.stat(state.slot(journal.transaction, step.slot));
    if (stats && stats.nlink > 1) shared.set(step.slot, stats);
    else if (stats && !resembles(stats, step.before)) {
      const kept = `${state.kept}/${journal.transaction}${step.slot.slice(KEPT_SLOTS.length)}`;
      notices.push(`A program still had ${JSON.stringify(step.path)} open, and what it wrote is in ${kept}.`);
    }
  }
  return { edited, notices, shared };
}

/** A kept file with other names would change with them, and make them look hard-linked. It becomes a copy. */
async function unshare(state: StateFolder, { transaction }: Journal, shared: Map<string, DiskStats>) {
  const { disk } = state;
  const metadata = new Metadata(state);
  const copyOf = (slot: string) => state.slot(transaction, `${slot.slice(KEPT_SLOTS.length + 1)}.copy`);
  const pacer = new Pacer();
  await SyncBatch.run(disk, async (batch) => {
    for (const [slot, stats] of shared) {
      if (pacer.due) await pacer.pause();
      const file = state.slot(transaction, slot);
      const copy = await batch.create(copyOf(slot));
      await withOpen(disk, file, (fd) => eachChunk(disk, fd, stats.size, (chunk) => disk.write(copy, chunk)));
      metadata.applyTo(slot, copyOf(slot), copy, await metadata.of(file, stats), stats.mode & 0o7777);
    }
  });
  for (const slot of shared.keys()) {
    if (pacer.due) await pacer.pause();
    disk.rename(copyOf(slot), state.slot(transaction, slot));
  }
}
