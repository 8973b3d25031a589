import { sep } from "node:path";
import { codeOf, VshError } from "../errors.js";
import type { Change } from "../model/change.js";
import { Pacer } from "../pacer.js";
import { foldersAbove, isWorkspacePath, parentOf } from "../paths.js";
import { foldedName } from "../volume-names.js";
import { typeOf } from "./entries.js";
import { STATE_FOLDER, type StateFolder } from "./state-folder.js";
import { statAt } from "./survey.js";

/** Whether a path from a record or a journal is one that a commit may change. */
export function isChangeable(path: unknown): path is string {
  if (!isWorkspacePath(path) || (sep === "\\" && /[\\:]/.test(path))) return false;
  return foldedName(path.split("/", 1)[0] ?? "").replace(/[. ]+$/, "") !== STATE_FOLDER;
}

/** Refuses, before anything is written, what would otherwise fail halfway. */
export async function preflight(state: StateFolder, changes: readonly Change[]): Promise<void> {
  const { disk } = state;
  const prefix = state.root.endsWith("/") ? state.root : `${state.root}/`;
  const mounts = new Set(
    disk.mountPoints().flatMap((point) => (point.startsWith(prefix) ? [point.slice(prefix.length)] : [])),
  );
  const device = disk.stat(state.path)?.dev;
  if (mounts.has(STATE_FOLDER)) throw mountPoint(STATE_FOLDER);

  const pacer = new Pacer();
  const ownFolders = new Set<string>();
  const parents = new Set<string>();
  const written = new Set<string>();
  for (const change of changes) {
    if (pacer.due) await pacer.pause();
    for (const path of change.from === undefined ? [change.path] : [change.path, change.from]) {
      if (!isChangeable(path)) {
        const message = `The transaction names ${JSON.stringify(path)}, which no commit may change. Discard it.`;
        throw new VshError("corrupt_state", message);
      }
      if (mounts.has(path)) throw mountPoint(path);
      parents.add(parentOf(path));
      const onlyMode = change.kind === "modify" && change.before?.digest === change.after?.digest;
      if (!onlyMode) written.add(parentOf(path));
    }
    if (change.type === "directory") ownFolders.add(change.path);
  }

  for (const folder of parents) {
    if (pacer.due) await pacer.pause();
    const mount = [folder, ...foldersAbove(folder)].find((path) => mounts.has(path));
    if (mount) throw mountPoint(mount);
    const stats = statAt(state, folder);
    if (!stats || typeOf(stats) !== "directory") continue;
    // Catches what the mount table does not list: subvolumes, and any mount on a platform without the table.
    if (device !== undefined && stats.dev !== device) throw mountPoint(folder);
    // The commit itself opens a folder whose mode it changes, or that it removes.
    if (written.has(folder) && !ownFolders.has(folder)) checkWritable(state, folder);
  }
}

function checkWritable(state: StateFolder, folder: string): void {
  try {
    state.disk.checkWritable(state.resolve(folder));
  } catch (cause) {
    if (!["EACCES", "EPERM", "EROFS"].includes(codeOf(cause) ?? "")) throw cause;
    const name = folder === "" ? "The workspace folder" : `The folder ${JSON.stringify(folder)}`;
    const message = `${name} is read-only for this user. Nothing was changed. Make it writable and commit again.`;
    throw new VshError("commit_failed", message, { cause });
  }
}

function mountPoint(path: string): VshError {
  return new VshError(
    "commit_failed",
    `${JSON.stringify(path)} is on a mount of its own, and a commit cannot be atomic across mounts. Nothing was changed. Use each mount as a workspace of its own.`,
  );
}
