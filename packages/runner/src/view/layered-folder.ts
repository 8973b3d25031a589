import type { Dirent } from "node:fs";
import type { RunnerJob } from "@vsh/core";
import { type BytePath, childOf, entriesOf, toBytePath } from "../files.js";

export interface LayeredEntry {
  /** Where the topmost version is. */
  source: BytePath;
  type: Dirent;
  /** For a folder. */
  inside: LayeredFolder | undefined;
}

/** One folder of the view as a command first sees it: the same folder of the workspace and of each layer. */
export class LayeredFolder {
  private constructor(
    readonly path: BytePath,
    /** For each layer, lowest first. Undefined where it does not have this folder, or is covered. */
    private readonly folders: readonly (BytePath | undefined)[],
    private readonly removed: readonly ReadonlySet<BytePath>[],
  ) {}

  static of({ root, layers }: Pick<RunnerJob, "root" | "layers">): LayeredFolder {
    const all = [{ folder: root, removed: [] }, ...layers];
    const folders = all.map(({ folder }) => toBytePath(folder));
    const removed = all.map((layer) => new Set(layer.removed.map(toBytePath)));
    return new LayeredFolder("", folders, removed);
  }

  /** The folder whose mode shows. */
  get source(): BytePath {
    return this.folders.findLast((folder) => folder !== undefined) ?? "";
  }

  entries(): Map<BytePath, LayeredEntry> {
    const entries = new Map<BytePath, LayeredEntry>();
    for (const [level, folder] of this.folders.entries()) {
      if (folder === undefined) continue;
      const removed = this.removed[level];
      for (const name of removed?.size ? entries.keys() : []) {
        if (removed?.has(childOf(this.path, name))) entries.delete(name);
      }
      for (const type of entriesOf(folder)) {
        const source = `${folder}/${type.name}`;
        let inside: LayeredFolder | undefined;
        if (type.isDirectory()) {
          const folders = [...(entries.get(type.name)?.inside?.folders ?? [])];
          folders[level] = source;
          inside = new LayeredFolder(childOf(this.path, type.name), folders, this.removed);
        }
        entries.set(type.name, { source, type, inside });
      }
    }
    return entries;
  }
}
