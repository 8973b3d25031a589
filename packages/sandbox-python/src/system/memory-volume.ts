import { posix } from "node:path";
import type { FileStatus } from "@vsh/core";
import { MAX_NAME_BYTES, SCRATCH_ENTRY_BYTES } from "../limits.js";
import { Content } from "./content.js";
import { SystemError, unlessMissing } from "./errors.js";
import type { MemoryBudget } from "./memory-budget.js";
import { isAtOrBelow, type Volume } from "./volume.js";

/** Read-only files for `/lib`, by name. Each is loaded when a program first opens it. */
export type Library = ReadonlyMap<string, () => Uint8Array>;

type Entry = { mode: number; modifiedAt: number } & (
  | { children: Map<string, Entry> }
  | { content(): Content }
);
type Folder = Extract<Entry, { children: unknown }>;

const UMASK = 0o022;

/** All that a program sees outside the workspace: a `/tmp` that ends with the run, and Python's own `/lib`. */
export class MemoryVolume implements Volume {
  readonly #root = newFolder(0o755);

  constructor(
    private readonly budget: MemoryBudget,
    library: Library,
  ) {
    const lib = newFolder(0o555);
    for (const [name, load] of library)
      lib.children.set(name, { mode: 0o444, modifiedAt: 0, content: () => new Content(budget, load()) });
    this.#root.children.set("lib", lib).set("tmp", newFolder(0o777));
  }

  exists(path: string): boolean {
    return unlessMissing(() => this.#find(path)) !== undefined;
  }

  typeOf(path: string): FileStatus["type"] {
    return typeOf(this.#find(path));
  }

  stat(path: string): FileStatus {
    const entry = this.#find(path);
    return {
      type: typeOf(entry),
      size: "content" in entry ? entry.content().bytes.length : 0,
      mode: entry.mode,
    };
  }

  modifiedAt(path: string): number {
    return this.#find(path).modifiedAt;
  }

  list(path: string): { name: string; type: FileStatus["type"] }[] {
    const entries = Array.from(asFolder(this.#find(path)).children, ([name, entry]) => ({
      name,
      type: typeOf(entry),
    }));
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  readFile(path: string): Uint8Array {
    return contentOf(this.#find(path)).bytes;
  }

  readLink(path: string): string {
    this.#find(path);
    throw new SystemError("EINVAL");
  }

  realPath(path: string): string {
    this.#find(path);
    return posix.resolve(path);
  }

  writeFile(path: string, bytes: Uint8Array, { append = false, exclusive = false, mode = 0o666 } = {}): void {
    const { folder, name, entry } = this.#slot(path);
    if (path.endsWith("/")) throw new SystemError("EISDIR");
    if (entry && exclusive) throw new SystemError("EEXIST");
    if (entry && "children" in entry) throw new SystemError("EISDIR");
    const content = entry && append ? entry.content() : new Content(this.budget);
    content.write(bytes, content.bytes.length);
    if (!entry) this.budget.take(SCRATCH_ENTRY_BYTES);
    else if (!append) entry.content().release();
    folder.children.set(name, {
      mode: entry?.mode ?? mode & ~UMASK,
      modifiedAt: Date.now(),
      content: () => content,
    });
  }

  mkdir(path: string, { mode = 0o777 } = {}): void {
    if (this.exists(posix.resolve(path))) throw new SystemError("EEXIST");
    const { folder, name } = this.#slot(path);
    this.budget.take(SCRATCH_ENTRY_BYTES);
    folder.children.set(name, newFolder(mode & ~UMASK));
  }

  symlink(): void {
    throw new SystemError("EPERM", "A symbolic link can be made only in the workspace.");
  }

  chmod(path: string, mode: number): void {
    this.#slot(path);
    this.#find(path).mode = mode;
  }

  rename(from: string, to: string): void {
    const [source, target] = [this.#slot(from), this.#slot(to)];
    const entry = this.#find(from);
    if (to.endsWith("/")) asFolder(entry);
    if (entry === target.entry) return;
    if (isAtOrBelow(to, posix.resolve(from))) throw new SystemError("EINVAL");
    if (isAtOrBelow(from, posix.resolve(to))) throw new SystemError("ENOTEMPTY");
    if (target.entry && "children" in entry) this.rmdir(to);
    else if (target.entry) this.unlink(to);
    source.folder.children.delete(source.name);
    target.folder.children.set(target.name, entry);
  }

  unlink(path: string): void {
    const content = contentOf(this.#find(path));
    this.#remove(path);
    content.release();
  }

  rmdir(path: string): void {
    if (asFolder(this.#find(path)).children.size > 0) throw new SystemError("ENOTEMPTY");
    this.#remove(path);
  }

  #remove(path: string): void {
    const { folder, name } = this.#slot(path);
    folder.children.delete(name);
    this.budget.release(SCRATCH_ENTRY_BYTES);
  }

  /** `path` is absolute and has no dots. */
  #find(path: string): Entry {
    let entry: Entry | undefined = this.#root;
    for (const name of path.split("/").filter(Boolean)) {
      entry = asFolder(entry).children.get(name);
      if (!entry) throw new SystemError("ENOENT");
    }
    return path.endsWith("/") ? asFolder(entry) : entry;
  }

  /** Where `path` is or would be, in order to change it. */
  #slot(path: string): { folder: Folder; name: string; entry: Entry | undefined } {
    const [parent, name] = [posix.dirname(path), posix.basename(path)];
    if (!isAtOrBelow(parent, "/tmp")) throw new SystemError("EROFS");
    if (Buffer.byteLength(name) > MAX_NAME_BYTES) throw new SystemError("ENAMETOOLONG");
    const folder = asFolder(this.#find(parent));
    return { folder, name, entry: folder.children.get(name) };
  }
}

function newFolder(mode: number): Folder {
  return { mode, modifiedAt: Date.now(), children: new Map() };
}

function typeOf(entry: Entry): FileStatus["type"] {
  return "children" in entry ? "directory" : "file";
}

function asFolder(entry: Entry): Folder {
  if ("children" in entry) return entry;
  throw new SystemError("ENOTDIR");
}

function contentOf(entry: Entry): Content {
  if ("content" in entry) return entry.content();
  throw new SystemError("EISDIR");
}
