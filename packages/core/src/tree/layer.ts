import { childOf, nameOf, parentOf } from "../paths.js";
import { foldedName } from "../volume-names.js";

const NO_NAMES: ReadonlySet<string> = new Set();

const foldedPath = (folder: string, name: string) => childOf(folder, foldedName(name));

/**
 * Paths that stand in front of the disk's: a value where something was put, null where something was removed.
 * It is flat. Each entry of a moved or removed folder has its own record, so a lookup never asks about the folders above.
 */
export class Layer<T> {
  readonly #values = new Map<string, T | null>();
  readonly #namesIn = new Map<string, Set<string>>();
  readonly #byFoldedPath = new Map<string, string>();

  get size(): number {
    return this.#values.size;
  }

  [Symbol.iterator]() {
    return this.#values.entries();
  }

  /** Undefined where this layer lets what is below show through. */
  get(path: string): T | null | undefined {
    // Even an empty map would hash the path, and a walk asks about every file.
    return this.#values.size === 0 ? undefined : this.#values.get(path);
  }

  set(path: string, value: T | null | undefined): void {
    const [folder, name] = [parentOf(path), nameOf(path)];
    if (value === undefined) {
      if (this.#values.delete(path)) this.#namesIn.get(folder)?.delete(name);
      return;
    }
    if (!this.#values.has(path))
      this.#namesIn.set(folder, (this.#namesIn.get(folder) ?? new Set<string>()).add(name));
    this.#values.set(path, value);
    if (value) this.#byFoldedPath.set(foldedPath(folder, name), path);
  }

  namesIn(folder: string): ReadonlySet<string> {
    return this.#namesIn.get(folder) ?? NO_NAMES;
  }

  /** The path last put in `folder` whose name differs from `name` at most in case or Unicode form. */
  spelledLike(folder: string, name: string): string | undefined {
    return this.#values.size === 0 ? undefined : this.#byFoldedPath.get(foldedPath(folder, name));
  }
}
