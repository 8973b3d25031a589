import { Pacer } from "../pacer.js";
import { foldersAbove, nameOf, parentOf } from "../paths.js";
import { foldedName } from "../volume-names.js";
import type { DiskStats } from "./disk.js";
import { type Entry, holds, typeOf } from "./entries.js";
import type { StateFolder } from "./state-folder.js";

/** Whether every folder above `path` is a real one. Through a link, a call could land anywhere. */
export function isReachable(state: StateFolder, path: string): boolean {
  for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
    if (typeOf(state.disk.stat(state.resolve(path.slice(0, end)))) !== "directory") return false;
  }
  return true;
}

/** What is at a workspace path, following no link on the way. */
export function statAt(state: StateFolder, path: string): DiskStats | undefined {
  return isReachable(state, path) ? state.disk.stat(state.resolve(path)) : undefined;
}

/**
 * Reads the paths of one commit while nothing is being changed. On a volume that folds case, `a` answers
 * to `A`. Where a commit has both, only the folder's listing tells which of them is there.
 */
export class Survey {
  readonly #state: StateFolder;
  readonly #rivals = new Map<string, string>();
  readonly #listings = new Map<string, Set<string>>();
  readonly #pacer = new Pacer();

  private constructor(state: StateFolder) {
    this.#state = state;
  }

  static async of(state: StateFolder, paths: Iterable<string>): Promise<Survey> {
    const survey = new Survey(state);
    const spellings = new Map<string, string>();
    for (const path of paths) {
      if (survey.#pacer.due) await survey.#pacer.pause();
      const folded = foldedName(path);
      const rival = spellings.get(folded) ?? path;
      if (rival === path) spellings.set(folded, path);
      else survey.#rivals.set(path, rival).set(rival, path);
    }
    return survey;
  }

  /** Whether `path` holds `entry`, or for null nothing. */
  async finds(path: string, entry: Entry | null): Promise<boolean> {
    const stats = await this.stat(path);
    if (!entry || !stats) return !entry && !stats;
    return holds(this.#state.disk, this.#state.resolve(path), entry, stats);
  }

  async stat(path: string): Promise<DiskStats | undefined> {
    if (this.#pacer.due) await this.#pacer.pause();
    const stats = statAt(this.#state, path);
    if (!stats || this.#rivals.size === 0) return stats;
    for (const part of [path, ...foldersAbove(path)]) {
      const rival = this.#rivals.get(part);
      if (rival === undefined) continue;
      const names = await this.#namesIn(parentOf(part));
      if (!names.has(nameOf(part)) && names.has(nameOf(rival))) return undefined;
    }
    return stats;
  }

  async #namesIn(folder: string): Promise<Set<string>> {
    const names =
      this.#listings.get(folder) ?? new Set(await this.#state.disk.list(this.#state.resolve(folder)));
    this.#listings.set(folder, names);
    return names;
  }
}
