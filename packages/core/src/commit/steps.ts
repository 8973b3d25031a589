import { codeOf } from "../errors.js";
import { Pacer } from "../pacer.js";
import { comparePaths, parentOf } from "../paths.js";
import { type Entry, holds, modeOf, place, removeTree, resembles, typeOf } from "./entries.js";
import { stale, stateRemoved } from "./errors.js";
import { permitted } from "./metadata.js";
import { type CommitStep, KEPT_SLOTS, OWNER_ACCESS } from "./plan.js";
import type { StateFolder } from "./state-folder.js";
import { isReachable, type Survey, statAt } from "./survey.js";
import { syncAll } from "./sync-batch.js";

/** What a call reports when someone else has been at its path. */
const INTERFERENCE = ["EEXIST", "ENOTEMPTY", "ENOENT", "ENOTDIR", "EISDIR"];
const isInterference = (error: unknown) => INTERFERENCE.includes(codeOf(error) ?? "");

const isClosed = ({ type, mode }: Entry) => type === "directory" && (mode & OWNER_ACCESS) !== OWNER_ACCESS;

/** Where rollback moves a file that `add` placed. */
export const outSlot = (slot: string) => `${slot}.out`;

/** Makes, recognises and takes back the steps of one commit. */
export class CommitSteps {
  readonly #state: StateFolder;
  readonly #transaction: string;

  constructor(state: StateFolder, transaction: string) {
    this.#state = state;
    this.#transaction = transaction;
  }

  /** Calls `made` once the workspace has, or may have, changed. Throws `stale` at an unexpected entry. */
  async make(step: CommitStep, made: (certain: boolean) => void): Promise<void> {
    const { disk } = this.#state;
    const file = this.#state.resolve(step.path);
    if (!isReachable(this.#state, step.path)) throw stale(step.path);
    const stats = disk.stat(file);
    if (step.before ? !resembles(stats, step.before) : stats) throw stale(step.path);
    if (step.op === "chmod" && !(await holds(disk, file, step.before, stats))) throw stale(step.path);

    try {
      if (step.op === "add") place(disk, this.#slot(step.slot), file);
      else if (step.op === "remove") disk.rename(file, this.#slot(step.slot));
      else if (step.op === "swap") disk.swap(this.#slot(step.slot), file);
      else if (step.op === "mkdir") disk.mkdir(file, step.after.mode);
      else if (step.op === "rmdir") disk.rmdir(file);
      else this.#setMode(file, step.after.mode);
    } catch (error) {
      if (!isInterference(error)) {
        made(false);
        throw error;
      }
      const needed = "slot" in step && this.#slot(step.op === "remove" ? parentOf(step.slot) : step.slot);
      throw needed && !disk.stat(needed) ? stateRemoved() : stale(step.path);
    }
    made(true);

    if (step.op === "mkdir") permitted(() => this.#setMode(file, step.after.mode));
    // Only now that it is out of everyone's reach can the displaced entry be known for the expected one.
    if (step.op !== "remove" && step.op !== "swap") return;
    const slot = this.#slot(step.slot);
    if (!(await holds(disk, slot, step.before))) throw disk.stat(slot) ? stale(step.path) : stateRemoved();
  }

  /** Whether the step was made in full, judging by the disk alone. */
  async wasMade(step: CommitStep, survey: Survey): Promise<boolean> {
    if (step.op === "add" || step.op === "mkdir") return survey.finds(step.path, step.after);
    if (step.op === "remove" || step.op === "swap") {
      const displaced = await holds(this.#state.disk, this.#slot(step.slot), step.before);
      return displaced && !(await survey.finds(step.path, step.before));
    }
    const stats = await survey.stat(step.path);
    // A folder that was opened in order to be removed is gone by now.
    if (step.before.type === "directory" && typeOf(stats) !== "directory") return true;
    return step.op !== "rmdir" && !!stats && modeOf(stats) === step.after.mode;
  }

  /** Restores the path if it still holds what the step put there. Safe to repeat, and on a step never made. */
  async takeBack(step: CommitStep): Promise<void> {
    const { disk } = this.#state;
    const file = this.#state.resolve(step.path);
    if (!isReachable(this.#state, step.path)) return;
    const stats = disk.stat(file);
    try {
      if (step.op === "mkdir") {
        if (typeOf(stats) === "directory") disk.rmdir(file);
      } else if (step.op === "rmdir") {
        if (!stats) await this.#restoreFolder(step, file);
        // Originals are about to move in, and a power cut must not take the folder from round them.
        await syncAll(disk, [this.#state.resolve(parentOf(step.path)), this.#state.slot(this.#transaction)]);
      } else if (step.op === "remove") {
        if (!stats && disk.stat(this.#slot(step.slot))) place(disk, this.#slot(step.slot), file);
      } else if (step.op === "add" || step.op === "swap") {
        if (await holds(disk, file, step.after, stats)) await this.#withdraw(step, file);
      } else if (stats && typeOf(stats) === step.after.type && modeOf(stats) === step.after.mode) {
        if (step.after.type !== "symlink") this.#setMode(file, step.before.mode);
      }
    } catch (error) {
      if (!isInterference(error)) throw error;
    }
  }

  /** After a crash a read-only folder can be closed, whatever has or has not been done inside it. */
  async openFolders(steps: readonly CommitStep[]): Promise<void> {
    const moves = steps.flatMap((step) => {
      if (step.op === "seal") return [{ path: step.path, closed: step.after, open: step.before }];
      return step.op === "chmod" && isClosed(step.before)
        ? [{ path: step.path, closed: step.before, open: step.after }]
        : [];
    });
    const pacer = new Pacer();
    for (const { path, closed, open } of moves.sort((a, b) => comparePaths(a.path, b.path))) {
      if (pacer.due) await pacer.pause();
      if (closed.type === "directory" && resembles(statAt(this.#state, path), closed))
        this.#setMode(this.#state.resolve(path), open.mode);
    }
  }

  /** Makes durable all that `steps` did, or all that taking them back did. */
  async sync(steps: readonly CommitStep[]): Promise<void> {
    const state = this.#state;
    const pacer = new Pacer();
    const touched = new Set<string>();
    for (const { op, path } of steps) {
      if (pacer.due) await pacer.pause();
      if (op !== "chmod" && op !== "seal") touched.add(parentOf(path));
      if (op === "chmod" || op === "seal" || op === "mkdir") touched.add(path);
    }
    function* present(stage: string) {
      yield* [stage, `${stage}/${KEPT_SLOTS}`];
      for (const path of touched) if (statAt(state, path)) yield state.resolve(path);
    }
    await syncAll(state.disk, present(state.slot(this.#transaction)));
  }

  async #withdraw(step: CommitStep & { op: "add" | "swap" }, file: string): Promise<void> {
    const { disk } = this.#state;
    const slot = this.#slot(step.op === "add" ? outSlot(step.slot) : step.slot);
    if (step.op === "add") disk.rename(file, slot);
    else if (await holds(disk, slot, step.after)) return;
    else disk.swap(slot, file);
    if (await holds(disk, slot, step.after)) return;
    // Someone saved the file between the look and the move.
    if (step.op === "add") place(disk, slot, file);
    else disk.swap(slot, file);
  }

  /** Prepared in the stage, so that a crash never leaves the folder with the wrong mode or owner. */
  async #restoreFolder({ before, was }: CommitStep & { op: "rmdir" }, file: string): Promise<void> {
    const { disk } = this.#state;
    const staged = this.#slot("folder");
    await removeTree(disk, staged);
    disk.mkdir(staged, 0o700);
    if (was) permitted(() => disk.chown(staged, was.uid, was.gid));
    permitted(() => disk.chmod(staged, before.mode | ((was?.mode ?? 0) & 0o7000)));
    await syncAll(disk, [staged]);
    if (!disk.stat(file)) disk.rename(staged, file);
  }

  /** A folder's set-id and sticky bits are no part of a diff, so they stay as they are. */
  #setMode(file: string, mode: number): void {
    const stats = this.#state.disk.stat(file);
    if (stats && modeOf(stats) === mode) return;
    this.#state.disk.chmod(
      file,
      stats && typeOf(stats) === "directory" ? mode | (stats.mode & 0o7000) : mode,
    );
  }

  #slot(slot: string): string {
    return this.#state.slot(this.#transaction, slot);
  }
}
