import { lstatSync, type Stats } from "node:fs";
import { isAscii } from "../../ascii.js";
import { codeOf } from "../../errors.js";
import { MIN_UNCOPIED_BYTES } from "../../limits.js";
import { childOf, nameOf, parentOf } from "../../paths.js";
import { foldedName, otherSpellings } from "../../volume-names.js";
import { type DiskContext, DiskNode } from "./disk-node.js";
import { type Entry, typeOf } from "./entries.js";
import { rethrowFor } from "./file-error.js";

/**
 * The workspace as one run sees it. A path is read when first touched and then pinned; nothing is walked up
 * front. It never follows a link, and knows each path only as it is spelled on disk.
 */
export class Snapshot {
  readonly #nodes = new Map<string, DiskNode | null>();
  /** Whether a folder ignores letter case, once a lookup has shown it. */
  readonly #foldsCase = new Map<string, boolean>();
  /** From a spelling that the volume accepted to the one that it holds. */
  readonly #respelled = new Map<string, string>();
  readonly #names = new Map<DiskNode, Map<string, string>>();

  constructor(readonly disk: DiskContext) {
    this.#nodes.set("", new DiskNode(disk, "", "directory"));
  }

  node(path: string): DiskNode | null {
    let node = this.#nodes.get(path);
    if (node === undefined) {
      node = this.#lookUp(path);
      this.#nodes.set(path, node);
    }
    return node;
  }

  /** The node at `path` only if it has been touched already. */
  pinned(path: string): DiskNode | null | undefined {
    return this.#nodes.get(path);
  }

  /** The memory of each large file that has been loaded. A small one's may hold other things too. */
  largeBuffers(): ArrayBuffer[] {
    const buffers: ArrayBuffer[] = [];
    for (const node of this.#nodes.values())
      if (node?.loaded && node.loaded.length >= MIN_UNCOPIED_BYTES)
        buffers.push(node.loaded.buffer as ArrayBuffer);
    return buffers;
  }

  /** The paths whose content is pinned in memory. */
  loadedPaths(): Set<string> {
    const paths = new Set<string>();
    for (const node of this.#nodes.values()) if (node?.loaded) paths.add(node.path);
    return paths;
  }

  /** The node of a listed entry, without asking the disk again. */
  listed(path: string, { type }: Entry): DiskNode | null {
    if (!this.#nodes.has(path)) this.#nodes.set(path, new DiskNode(this.disk, path, type));
    return this.node(path);
  }

  /** After `node(path)` found nothing: the entry that this volume would take `path` for. */
  respelled(path: string): string | undefined {
    return this.#respelled.get(path);
  }

  /** Whether names in `folder` that differ only in case are one name. A new folder is like its parent. */
  foldsCase(folder: string): boolean {
    const node = this.node(folder);
    if (node?.type === "directory" && !this.#foldsCase.has(folder)) {
      const witness = node.entries.find(({ name }) => isAscii(name) && /[a-z]/i.test(name));
      const stats = witness && this.#lstat(childOf(folder, witness.name));
      if (stats) this.#hasOtherSpelling(folder, witness.name, stats);
    }
    return (
      this.#foldsCase.get(folder) ??
      (folder === "" ? process.platform !== "linux" : this.foldsCase(parentOf(folder)))
    );
  }

  #lookUp(path: string): DiskNode | null {
    const folder = this.node(parentOf(path));
    const stats = folder?.type === "directory" ? this.#lstat(path) : undefined;
    if (!folder || !stats) return null;
    const name = nameOf(path);
    const held = this.#hasOtherSpelling(folder.path, name, stats) ? this.#heldName(folder, name) : name;
    if (held === name) return new DiskNode(this.disk, path, typeOf(stats), stats);
    if (held !== undefined) this.#respelled.set(path, childOf(folder.path, held));
    return null;
  }

  /** On most volumes this costs one failed lookup for each folder. */
  #hasOtherSpelling(folder: string, name: string, stats: Stats): boolean {
    const known = isAscii(name) ? this.#foldsCase.get(folder) : undefined;
    if (known !== undefined) return known;
    const spellings = otherSpellings(name);
    const twins = spellings.map((other) => this.#lstat(childOf(folder, other))).filter((twin) => twin);
    // Some volumes number each spelling anew, so the inode cannot tell a twin from the same entry.
    const found = twins.some((twin) => twin?.size === stats.size && twin.mtimeMs === stats.mtimeMs);
    if (isAscii(name) && spellings.length > 0 && twins.length === 0) this.#foldsCase.set(folder, false);
    if (isAscii(name) && found) {
      const names = new Set(this.node(folder)?.entries.map((entry) => entry.name));
      this.#foldsCase.set(folder, ![name, ...spellings].every((spelling) => names.has(spelling)));
    }
    return found;
  }

  #heldName(folder: DiskNode, name: string): string | undefined {
    let names = this.#names.get(folder);
    if (!names) {
      const held = folder.entries.map((entry) => entry.name);
      // An exact spelling comes last, so that it wins over a folded one. No name holds a "/".
      names = new Map([
        ...held.map((entry) => [`/${foldedName(entry)}`, entry] as const),
        ...held.map((entry) => [entry, entry] as const),
      ]);
      this.#names.set(folder, names);
    }
    return names.get(name) ?? names.get(`/${foldedName(name)}`);
  }

  #lstat(path: string): Stats | undefined {
    try {
      return lstatSync(`${this.disk.root}/${path}`, { throwIfNoEntry: false });
    } catch (error) {
      if (codeOf(error) === "ENOTDIR" || codeOf(error) === "ENAMETOOLONG") return undefined;
      rethrowFor(path, error);
    }
  }
}
