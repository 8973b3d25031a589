import { exactPaths, type PathSet } from "../../glob/globs.js";
import { mayMatchBelow, type Token } from "../../glob/sequence.js";
import { parseGlob } from "../../glob/syntax.js";
import { nameOf, parentOf } from "../../paths.js";
import { DiskIgnores } from "../../tree/index.js";

/** Caches that tools make whether or not a project ignores them. Names that a project might use itself are not here. */
const CACHES = new Set([
  "node_modules",
  ".pnpm-store",
  ".turbo",
  ".parcel-cache",
  ".eslintcache",
  ".stylelintcache",
  ".nyc_output",
  "__pycache__",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  ".hypothesis",
  ".tox",
  ".nox",
  ".gradle",
]);

/** Which paths are scratch: well-known caches, and what the disk's rules ignored, unless git tracks it. */
export class ScratchRules {
  readonly disk: DiskIgnores;
  /** Whether each folder that has been asked about is ignored. */
  readonly #folders = new Map([["", false]]);
  readonly #keep: PathSet | undefined;
  readonly #keepPatterns: Token[][];

  constructor(root: string, keep: readonly string[]) {
    this.disk = new DiskIgnores(root);
    this.#keep = keep.length > 0 ? exactPaths(keep) : undefined;
    this.#keepPatterns = keep.flatMap((glob) => parseGlob(glob)).map(({ segments }) => segments);
  }

  /** For a folder that shows itself to be a cache or a virtual environment. */
  add(folder: string): void {
    this.#folders.set(folder, true);
  }

  covers(path: string, isFolder: boolean): boolean {
    return this.#isIgnored(path, isFolder) && !this.#keep?.has(path) && !this.disk.tracks(path, isFolder);
  }

  /** False if all that could be in the folder is scratch. */
  mayHoldChanges(folder: string): boolean {
    if (!this.covers(folder, true)) return true;
    return this.#keepPatterns.some((pattern) => mayMatchBelow(pattern, folder.split("/")));
  }

  #isIgnored(path: string, isFolder: boolean): boolean {
    const known = isFolder ? this.#folders.get(path) : undefined;
    if (known !== undefined) return known;
    const folder = parentOf(path);
    const isIgnored =
      this.#isIgnored(folder, true) || CACHES.has(nameOf(path)) || this.disk.ignores(path, isFolder);
    if (isFolder) this.#folders.set(path, isIgnored);
    return isIgnored;
  }
}
