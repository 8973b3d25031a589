import { chmodSync } from "node:fs";
import type { TypedState } from "../../model/change.js";
import type { LeftOutReason } from "../../model/command.js";
import type { RunnerLayer } from "../../model/runner.js";
import type { Pausable } from "../../pacer.js";
import { childOf, foldersAbove, isInside, isWorkspacePath } from "../../paths.js";
import type { Layer } from "../../tree/index.js";
import { readEntries } from "../../tree/index.js";
import { stampAt, stateAt } from "../view/disk-now.js";
import type { WorkspaceScan } from "../view/scan.js";

/** What a command wrote, sorted into changes, scratch and what can be neither. It says nothing of the disk today. */
export class CommandWrites {
  /** Null for a removal. The content is at the same path in `folder`. */
  readonly afters = new Map<string, TypedState | null>();
  readonly mtimes = new Map<string, number>();
  /** Some are in `afters` too, so that they can be saved. */
  readonly refused = new Map<string, LeftOutReason>();
  readonly scratch: { paths: string[]; removed: string[] } = { paths: [], removed: [] };
  /** Ignored folders that were looked into. One becomes a change if a change needs it to exist. */
  readonly ignoredFolders = new Map<string, TypedState>();
  readonly #aboveDraft = new Set<string>();

  private constructor(
    readonly folder: string,
    readonly scan: WorkspaceScan,
    /** The draft as the command saw it. */
    readonly draft: Layer<TypedState>,
    private readonly earlierScratch: readonly string[],
  ) {
    for (const [path] of draft) for (const above of foldersAbove(path)) this.#aboveDraft.add(above);
  }

  static *read(
    layer: RunnerLayer,
    scan: WorkspaceScan,
    draft: Layer<TypedState>,
    earlierScratch: readonly string[],
  ): Pausable<CommandWrites> {
    const writes = new CommandWrites(layer.folder, scan, draft, earlierScratch);
    for (const path of earlierScratch) if (!scan.stamps.has(path)) scan.scratch.add(path);
    for (const path of layer.removed.filter(isWorkspacePath)) yield* writes.#remove(path);
    chmodSync(layer.folder, 0o700);
    yield* writes.#visit("", false);
    return writes;
  }

  /** The type and mode that the command found at `path`, leaving scratch aside. */
  #seen(path: string): { type: string; mode: number } | undefined {
    const own = this.draft.get(path);
    return own === undefined
      ? this.scan.stamps.get(path)
      : own
        ? { type: own.type, mode: own.state.mode }
        : undefined;
  }

  #isScratch(path: string, isFolder: boolean): boolean {
    return this.draft.get(path) === undefined && this.scan.scratch.covers(path, isFolder);
  }

  #mayHoldChanges(folder: string): boolean {
    return this.#aboveDraft.has(folder) || this.scan.scratch.mayHoldChanges(folder);
  }

  *#remove(path: string): Pausable<void> {
    yield;
    const seen = this.#seen(path);
    const isFolder = !seen || seen.type === "directory";
    if (this.scan.protection.covers(path) && !this.#isScratch(path, isFolder)) return;
    if (this.#isScratch(path, isFolder)) {
      if (seen || !this.scan.protection.covers(path)) this.scratch.removed.push(path);
      if (!isFolder || !this.#mayHoldChanges(path)) return;
    } else if (seen?.type === "other") this.refused.set(path, "special");
    else if (seen) this.afters.set(path, null);
    if (isFolder) yield* this.#removeEntries(path);
  }

  *#removeEntries(folder: string): Pausable<void> {
    for (const name of new Set([...(this.scan.names.get(folder) ?? []), ...this.draft.namesIn(folder)]))
      yield* this.#remove(childOf(folder, name));
    this.scratch.removed.push(...this.earlierScratch.filter((path) => isInside(path, folder)));
  }

  *#visit(folder: string, isRefused: boolean): Pausable<void> {
    for (const { name, type, unnameable } of readEntries(`${this.folder}/${folder}`)) {
      yield;
      const path = childOf(folder, name);
      const [file, seen, isFolder] = [`${this.folder}/${path}`, this.#seen(path), type === "directory"];
      const isProtected = isRefused || this.scan.protection.coversEntry(path, name);
      const stamp = unnameable ? undefined : stampAt(file);
      if (!stamp) {
        this.refused.set(path, "name");
        continue;
      }
      if (isFolder && (stamp.mode & 0o700) !== 0o700) chmodSync(file, stamp.mode | 0o700);
      if (isFolder && !seen && ["CACHEDIR.TAG", "pyvenv.cfg"].some((mark) => stampAt(`${file}/${mark}`)))
        this.scan.scratch.add(path);
      const isScratch = !isProtected && this.#isScratch(path, isFolder);
      if (isScratch && !(isFolder && this.#mayHoldChanges(path))) {
        this.scratch.paths.push(path);
        // As a tracked file that makes way for an ignored folder.
        if (seen && (seen.type === "directory") !== isFolder) yield* this.#remove(path);
        continue;
      }
      if (type === "file" && (stamp.mode & 0o400) === 0) chmodSync(file, stamp.mode | 0o400);
      const after = yield* stateAt(file, stamp);
      if (isProtected || !after) this.refused.set(path, isProtected ? "protected" : "special");
      if (!after) continue;
      if (isScratch) this.ignoredFolders.set(path, after);
      else if (!isFolder || seen?.type !== type || (seen.mode & 0o777) !== after.state.mode) {
        this.afters.set(path, after);
        this.mtimes.set(path, stamp.mtimeMs);
      }
      if (isFolder) yield* this.#visit(path, isProtected);
      else if (seen?.type === "directory") yield* this.#removeEntries(path);
    }
  }
}
