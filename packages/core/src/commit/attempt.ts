import type { Change } from "../model/change.js";
import { Pacer } from "../pacer.js";
import type { CommitProgress, CommitRequest } from "./contract.js";
import { isUnsupported, removeTree } from "./entries.js";
import { cancelled, stateRemoved } from "./errors.js";
import { finish } from "./finish.js";
import { type Journal, publishJournal, stageJournal } from "./journal.js";
import type { WorkspaceLock } from "./lock.js";
import { type CommitStep, KEPT_SLOTS, planSteps, statesOf } from "./plan.js";
import { preflight } from "./preflight.js";
import type { Staging } from "./staging.js";
import type { StateFolder } from "./state-folder.js";
import { CommitSteps } from "./steps.js";
import { statAt } from "./survey.js";
import { SyncBatch } from "./sync-batch.js";

/** What a committer has found out once, and need not for each commit. */
export interface VolumeFacts {
  canSwap?: boolean;
  /** The marker of the state folder whose own files are known to be durable. */
  durableMarker?: string;
}

export interface CommitContext {
  state: StateFolder;
  lock: WorkspaceLock;
  known: VolumeFacts;
}

/** For an attempt that takes up where an earlier one was cut off. */
interface ResumeInfo extends Pick<Journal, "notices" | "verifiedPaths"> {
  /** Past the transaction's own changes, so that undo mistakes no file kept now for one of theirs. */
  firstIndex: number;
}

/** The way forward through a commit: stage, journal, make each step, finish. It records how far it got. */
export class Attempt {
  /** Set from just before the journal is published. */
  journal: Journal | undefined;
  readonly made: CommitStep[] = [];
  /** The step whose call failed. A network file system can do a thing and still report failure. */
  doubtful: CommitStep | undefined;
  /** The path being worked on, for an error to name. */
  path: string | undefined;
  readonly #context: CommitContext;
  readonly #request: CommitRequest;
  readonly #staging: Staging;
  readonly #pacer = new Pacer();

  constructor(context: CommitContext, request: CommitRequest, staging: Staging) {
    this.#context = context;
    this.#request = request;
    this.#staging = staging;
  }

  async run(changes: readonly Change[], resumed?: ResumeInfo): Promise<Journal> {
    const { state, lock, known } = this.#context;
    await this.#checkpoint();
    await preflight(state, changes);
    const journal = await SyncBatch.run(state.disk, (batch) => this.#stage(batch, changes, resumed));
    known.durableMarker = journal.marker;

    await this.#checkpoint();
    this.journal = journal;
    await publishJournal(state, journal);
    lock.advanceEpoch();

    const steps = new CommitSteps(state, journal.transaction);
    const toMake = journal.steps.filter((step) => step.op !== "seal");
    for (const step of toMake) {
      await this.#checkpoint(step.path);
      await steps.make(step, (certain) => {
        if (certain) this.made.push(step);
        else this.doubtful = step;
      });
      this.#report("applying", this.made.length, toMake.length);
    }
    // The commit point has passed: an abort no longer counts.
    this.path = undefined;
    for (const step of journal.steps) if (step.op === "seal") this.made.push(step);
    const finished = await finish(state, lock, journal, {
      progress: (done, total) => this.#report("verifying", done, total),
      landed: () => this.#staging.close(),
    });
    return finished.journal;
  }

  async #stage(batch: SyncBatch, changes: readonly Change[], resumed?: ResumeInfo): Promise<Journal> {
    const { state, known } = this.#context;
    const { transaction, owner } = this.#request;
    const marker = state.ensure();
    const folders = [state.outcomes, state.kept, state.stage, state.slot(transaction)];
    for (const folder of folders) state.makeFolder(folder);
    // Kept files under this name would be taken for this commit's, should it need recovery.
    await removeTree(state.disk, `${state.kept}/${transaction}`);

    const fixedModes = state.fixedModes();
    const volume = {
      canSwap: () => (known.canSwap ??= this.#probeSwap()),
      hasOtherNames: (path: string) => (statAt(state, path)?.nlink ?? 1) > 1,
      folderMode: (path: string, mode: number) => this.#staging.metadata.folderMode(path, mode, fixedModes),
    };
    const { steps, toStage, cleared } = await planSteps(changes, volume, resumed?.firstIndex);
    if (steps.some((step) => "slot" in step && step.slot.startsWith(KEPT_SLOTS))) {
      folders.push(state.slot(transaction, KEPT_SLOTS));
      state.makeFolder(state.slot(transaction, KEPT_SLOTS));
    }
    for (const [index, content] of toStage.entries()) {
      await this.#checkpoint(content.step.path);
      await this.#staging.fill(content, batch, cleared.has(content.change.from ?? ""));
      this.#report("staging", index + 1, toStage.length);
    }
    this.path = undefined;
    for (const step of steps) {
      if (step.op !== "rmdir") continue;
      await this.#checkpoint();
      const stats = statAt(state, step.path);
      if (stats) step.was = { mode: stats.mode, uid: stats.uid, gid: stats.gid };
    }

    const journal: Journal = {
      marker,
      transaction,
      owner,
      at: Date.now(),
      verifiedPaths: resumed?.verifiedPaths ?? statesOf(steps, "after").size,
      notices: [...(resumed?.notices ?? []), ...this.#staging.metadata.notices()],
      steps,
    };
    await stageJournal(state, journal, batch);
    // Recovery trusts a journal only beside the marker that it names.
    const own = known.durableMarker === marker ? [] : [state.root, state.format, state.gitignore];
    for (const path of [...own, state.path, ...folders.slice(1)]) await batch.add(path);
    return journal;
  }

  #probeSwap(): boolean {
    const { state } = this.#context;
    const probe = (name: string) => {
      const file = state.slot(this.#request.transaction, name);
      state.disk.writeText(file, "");
      return file;
    };
    try {
      // Elsewhere than on Linux and macOS, the native call is three renames.
      if (process.platform !== "linux" && process.platform !== "darwin") return false;
      state.disk.swap(probe("a.probe"), probe("b.probe"));
      return true;
    } catch (error) {
      if (isUnsupported(error)) return false;
      throw error;
    }
  }

  async #checkpoint(path?: string): Promise<void> {
    this.path = path;
    if (this.#pacer.due) await this.#pacer.pause();
    const { signal } = this.#request;
    if (signal?.aborted) throw cancelled(signal);
    if (!this.#context.lock.held) throw stateRemoved();
  }

  #report(phase: CommitProgress["phase"], done: number, total: number): void {
    const { onProgress } = this.#request;
    // A broken progress bar is no reason to abandon a commit, and its rejection must not end the process in one.
    if (onProgress) (async () => onProgress({ phase, done, total }))().catch(() => {});
  }
}
