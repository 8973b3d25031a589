import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { codeOf, messageOf, VshError } from "../errors.js";
import { requireObject } from "../validate.js";
import type { Disk } from "./disk.js";
import { readJournal } from "./journal.js";
import { WorkspaceLock } from "./lock.js";
import { nodeDisk } from "./node-disk.js";
import { clearStage } from "./outcomes.js";
import { hasLeftovers, nothingToDo, pathsOf, type RecoveryReport, recover } from "./resume.js";
import { dropJournal, rescueNotices } from "./rollback.js";
import { StateFolder } from "./state-folder.js";
import { syncAll } from "./sync-batch.js";

export type { RecoveryReport };

export interface RecoverOptions {
  /**
   * For a journal that came with a copy of the workspace, or is damaged. `"replay"` treats it as this
   * workspace's own. `"discard"` leaves the workspace as it is, and sets any journal aside with its files.
   */
  journal?: "replay" | "discard";
}

/** Recovery at a person's request. It also ends the `recovery_needed` that an edited path caused. */
export async function recoverWorkspace(
  root: string,
  options: RecoverOptions = {},
  disk: Disk = nodeDisk(),
): Promise<RecoveryReport> {
  requireObject("The options argument of Runtime.recover", options, ["journal"]);
  if (![undefined, "replay", "discard"].includes(options.journal)) {
    throw new VshError("invalid_argument", 'journal must be "replay" or "discard".');
  }
  const state = new StateFolder(await resolveRoot(root), disk);
  const lock = new WorkspaceLock(state);
  try {
    state.check();
    if (!hasLeftovers(state)) return nothingToDo();
    await lock.acquire();
    return options.journal === "discard" ? await discard(state) : await recoverAsAsked(state, lock, options);
  } catch (error) {
    throw state.failure(error);
  } finally {
    lock.release();
  }
}

async function resolveRoot(root: string): Promise<string> {
  try {
    // The slash makes a file fail with ENOTDIR.
    return await realpath(`${resolve(root)}/`);
  } catch (cause) {
    const reason = ["ENOENT", "ENOTDIR"].includes(codeOf(cause) ?? "")
      ? "there is no such folder"
      : messageOf(cause);
    throw new VshError("invalid_argument", `Cannot open the workspace ${root}: ${reason}.`, { cause });
  }
}

async function recoverAsAsked(
  state: StateFolder,
  lock: WorkspaceLock,
  options: RecoverOptions,
): Promise<RecoveryReport> {
  const trusted = options.journal === "replay";
  try {
    return await recover(state, lock, trusted);
  } catch (error) {
    const journal =
      VshError.is(error, "recovery_needed") && !error.cause ? await readJournal(state) : undefined;
    if (!journal?.unsettled || (!trusted && journal.marker !== state.marker())) throw error;
    await dropJournal(state);
    const { outcome, paths } = journal.unsettled;
    const notices = [...journal.notices, ...rescueNotices(state, journal)];
    return { outcome, transaction: journal.transaction, paths, notices };
  }
}

async function discard(state: StateFolder): Promise<RecoveryReport> {
  const { disk } = state;
  if (!disk.stat(state.journal)) {
    await clearStage(state);
    return nothingToDo();
  }
  const journal = await readJournal(state).catch((error) => {
    if (!VshError.is(error, "corrupt_state")) throw error;
  });
  const folder = `${state.rescued}/discarded-${Date.now()}`;
  await state.makeDurableFolders(state.rescued, folder);
  // The stage goes first, and durably: without a journal beside it, it would be cleared.
  if (disk.stat(state.stage)) disk.rename(state.stage, `${folder}/stage`);
  await syncAll(disk, [state.path, folder]);
  disk.rename(state.journal, `${folder}/journal`);
  await syncAll(disk, [state.path, folder]);
  return {
    outcome: "discarded",
    transaction: journal?.transaction ?? null,
    paths: journal ? pathsOf(journal) : [],
    notices: [
      `The workspace may hold part of a commit. Its journal and the files that it displaced are in ${folder}.`,
    ],
  };
}
