import fs from "node:fs";
import { VshError } from "../../errors.js";
import type { TypedState } from "../../model/change.js";
import type { RunnerLayer } from "../../model/runner.js";
import { Pacer } from "../../pacer.js";
import { comparePaths, foldersAbove, parentOf } from "../../paths.js";
import type { Layer } from "../../tree/index.js";
import type { ScratchWrites } from "../storage/scratch.js";
import { DiskNow, stampAt, stateAt } from "./disk-now.js";
import type { WorkspaceScan } from "./scan.js";

/** A draft, as a command's view needs it. */
export interface DraftFiles {
  layer: Layer<TypedState>;
  /** The bytes, or files that may hold them. */
  content(digest: string): Promise<{ bytes: Uint8Array } | { files: string[] }>;
}

/**
 * Makes the view's top layer in `folder`: the draft, the removal of what is hidden, and the true mode of each folder
 * that scratch is in. Build tools go by modification times, so a file that is not the version which the scratch was
 * built from is given a new one, also when it has gone back to the disk's.
 */
export async function makeDraftLayer(
  folder: string,
  scan: WorkspaceScan,
  draft: DraftFiles,
  scratch: ScratchWrites,
): Promise<RunnerLayer & Pick<ScratchWrites, "versions">> {
  const [pacer, disk] = [new Pacer(), new DiskNow(scan.root)];
  const modes = new Map([["", fs.statSync(scan.root).mode & 0o7777]]);
  const removed = new Set<string>();
  const [earlier, versions] = [new Map(scratch.versions), new Map<string, [string, number]>()];
  fs.mkdirSync(folder);

  /** False if the view has no folder there. With `isNeeded`, one that the disk has lost is made up. */
  const makeFolder = (path: string, isNeeded: boolean): boolean => {
    if (modes.has(path)) return true;
    if (removed.has(path) || !makeFolder(parentOf(path), isNeeded)) return false;
    const [own, stamp] = [draft.layer.get(path), disk.stamp(path)];
    if (own?.type === "file" || own?.type === "symlink") return false;
    if (own === null || (!own && stamp?.type !== "directory" && !isNeeded)) {
      if (own === null || !stamp) removed.add(path);
      return false;
    }
    fs.mkdirSync(`${folder}/${path}`);
    modes.set(path, own?.state.mode ?? (stamp?.type === "directory" ? stamp.mode & 0o7777 : 0o755));
    return true;
  };
  const finish = (path: string, version: string, mode: number) => {
    const [known, time] = earlier.get(path) ?? [];
    const mtimeMs = known === version && time !== undefined ? time : Date.now();
    fs.utimesSync(`${folder}/${path}`, mtimeMs / 1000, mtimeMs / 1000);
    fs.chmodSync(`${folder}/${path}`, mode);
    versions.set(path, [version, mtimeMs]);
  };

  for (const [path, node] of [...draft.layer].sort(([a], [b]) => comparePaths(a, b))) {
    if (pacer.due) await pacer.pause();
    const isShown = node !== null && !scan.protection.covers(path);
    if (!makeFolder(parentOf(path), isShown)) continue;
    if (!isShown) removed.add(path);
    else if (node.state.digest === null) makeFolder(path, true);
    else {
      await writeContent(`${folder}/${path}`, path, node, draft, pacer);
      if (node.type === "file") finish(path, node.state.digest, node.state.mode);
    }
  }
  for (const path of scan.hidden) {
    if (pacer.due) await pacer.pause();
    if (makeFolder(parentOf(path), false)) removed.add(path);
  }
  for (const path of earlier.keys()) {
    const stamp = scan.stamps.get(path);
    if (stamp?.type !== "file" || draft.layer.get(path) !== undefined || !makeFolder(parentOf(path), false))
      continue;
    await fs.promises.copyFile(`${scan.root}/${path}`, `${folder}/${path}`).then(
      () => finish(path, `${stamp.ino}:${stamp.ctimeMs}`, stamp.mode),
      // The disk's own shows through.
      () => {},
    );
  }
  const ownFolders = new Set(scratch.paths);
  for (const path of [...scratch.paths, ...scratch.removed]) {
    // Folders that are scratch themselves need not exist anywhere else.
    const above = [...foldersAbove(path)].find((up) => !ownFolders.has(up) && !scan.scratch.covers(up, true));
    if (above !== undefined) makeFolder(above, false);
  }
  for (const [path, mode] of [...modes].reverse()) {
    disk.copyDefaultAcl(path, `${folder}/${path}`);
    fs.chmodSync(`${folder}/${path}`, mode);
  }
  return { folder, removed: [...removed], versions: [...versions] };
}

/** A file that holds the content may have changed, so it is the copy that is checked. */
async function writeContent(file: string, path: string, node: TypedState, draft: DraftFiles, pacer: Pacer) {
  const content = await draft.content(node.state.digest ?? "");
  if ("bytes" in content)
    return node.type === "symlink"
      ? fs.symlinkSync(Buffer.from(content.bytes), file)
      : fs.writeFileSync(file, content.bytes);
  for (const source of node.type === "file" ? content.files : []) {
    const stamp = stampAt(source);
    if (stamp?.type !== "file" || stamp.size !== node.state.size) continue;
    fs.rmSync(file, { force: true });
    await fs.promises.copyFile(source, file, fs.constants.COPYFILE_FICLONE);
    if ((await pacer.run(stateAt(file, stamp)))?.state.digest === node.state.digest) return;
  }
  const message = `The draft's ${JSON.stringify(path)} is a copy of a file that has changed since. Rebase the draft first.`;
  throw new VshError("stale", message, { paths: [path] });
}
