import { dirname, join } from "node:path";
import { codeOf, VshError } from "../errors.js";
import { STATE_FOLDER_ATTEMPTS } from "../limits.js";
import type { FixedModes } from "./contract.js";
import type { Disk, DiskStats } from "./disk.js";
import { typeOf } from "./entries.js";
import { reasonOf } from "./errors.js";
import { syncAll } from "./sync-batch.js";

export const STATE_FOLDER = ".vsh";
export const FORMAT = 1;

/** The layout of `.vsh`. Any part of it can vanish at any time, and all of it may be a stranger's. */
export class StateFolder {
  readonly root: string;
  readonly disk: Disk;
  readonly path: string;
  /** Holds the format's number. Its identity on disk is the marker. */
  readonly format: string;
  readonly gitignore: string;
  readonly lock: string;
  /** Exists exactly while the workspace may hold part of a commit. */
  readonly journal: string;
  /** Scratch space for the commit under way. Without a journal, nothing in it is anyone's only copy. */
  readonly stage: string;
  readonly kept: string;
  readonly outcomes: string;
  /** What recovery could not put back. Only a person removes it. */
  readonly rescued: string;

  constructor(root: string, disk: Disk) {
    this.root = root;
    this.disk = disk;
    this.path = join(root, STATE_FOLDER);
    this.format = `${this.path}/format`;
    this.gitignore = `${this.path}/.gitignore`;
    this.lock = `${this.path}/lock`;
    this.journal = `${this.path}/journal`;
    this.stage = `${this.path}/stage`;
    this.kept = `${this.path}/kept`;
    this.outcomes = `${this.path}/outcomes`;
    this.rescued = `${this.path}/rescued`;
  }

  /** The absolute form of a workspace path. */
  resolve(path: string): string {
    return path === "" ? this.root : `${this.root}/${path}`;
  }

  /** Where a step's slot is, or with no slot the folder of them all. */
  slot(transaction: string, slot?: string): string {
    return slot ? `${this.stage}/${transaction}/${slot}` : `${this.stage}/${transaction}`;
  }

  /** Refuses a state folder that this version must not use. True if it is there and has its format. */
  check(): boolean {
    return this.has(this.path, "directory") && this.has(this.format, "file") && this.#hasFormat();
  }

  #hasFormat(): boolean {
    const text = this.disk.readText(this.format).trim();
    // Empty while its maker is still writing it, or if the power failed then.
    if (text === "" || text === String(FORMAT)) return text !== "";
    if (/^\d+$/.test(text) && Number(text) > FORMAT) throw newerFormat(this.path, text);
    throw new VshError(
      "corrupt_state",
      `${this.format} is damaged. Write ${FORMAT} in it, or remove ${this.path}, which drops waiting work and undo.`,
    );
  }

  /** Makes what is missing, and returns the marker. */
  ensure(): string {
    for (let attempt = 1; ; attempt++) {
      try {
        // Every stored preview comes here, so each path is looked at once if nothing is missing.
        let folder = this.#find(this.path, "directory");
        let format = folder && this.#find(this.format, "file");
        if (!format || !this.#hasFormat()) {
          this.makeFolder(this.path);
          this.disk.writeText(this.format, `${FORMAT}\n`);
          [folder, format] = [this.disk.stat(this.path), this.disk.stat(this.format)];
        }
        if (!this.#find(this.gitignore, "file")?.size) this.disk.writeText(this.gitignore, "*\n");
        if (folder && folder.mode & 0o077) this.#makePrivate();
        if (folder && format) return markerOf(folder, format);
        throw Object.assign(new Error("it keeps being removed"), { code: "ENOENT" });
      } catch (error) {
        if (codeOf(error) !== "ENOENT" || attempt === STATE_FOLDER_ATTEMPTS) throw this.failure(error);
      }
    }
  }

  /** Differs in a clone, a copy or a restored backup, and stays the same when the workspace is moved. */
  marker(): string | undefined {
    const [folder, file] = [this.disk.stat(this.path), this.disk.stat(this.format)];
    return folder && file && markerOf(folder, file);
  }

  /** Call after `ensure`: a volume without modes is known by this folder's staying open to others. */
  fixedModes(): FixedModes | undefined {
    const modeOf = (path: string) => (this.disk.stat(path)?.mode ?? 0) & 0o777;
    const directory = modeOf(this.path);
    return directory & 0o077 ? { directory, file: modeOf(this.format), symlink: 0o777 } : undefined;
  }

  /** Whether `path` exists. A link there could lead a write out of the workspace, so it is refused. */
  has(path: string, expected: "file" | "directory"): boolean {
    return this.#find(path, expected) !== undefined;
  }

  #find(path: string, expected: "file" | "directory"): DiskStats | undefined {
    const stats = this.disk.stat(path);
    const type = typeOf(stats);
    if (type === undefined || type === expected) return stats;
    const found = type === "symlink" ? "a link" : `not a ${expected === "file" ? "file" : "folder"}`;
    throw new VshError("corrupt_state", `${path} is ${found}, so VSH will not keep state there. Remove it.`);
  }

  makeFolder(path: string): void {
    if (this.has(path, "directory")) return;
    try {
      this.disk.mkdir(path, 0o700);
    } catch (error) {
      if (codeOf(error) !== "EEXIST" || !this.has(path, "directory")) throw error;
    }
  }

  /** For folders, outermost first, that an only copy is about to move into: a power cut must not take them. */
  async makeDurableFolders(...paths: string[]): Promise<void> {
    for (const path of paths) this.makeFolder(path);
    await syncAll(this.disk, new Set(paths.map(dirname)));
  }

  /** The names in one of its folders, which may be absent. */
  list(folder: string): string[] {
    try {
      return this.has(folder, "directory") ? this.disk.listNow(folder) : [];
    } catch (error) {
      if (codeOf(error) === "ENOENT") return [];
      throw error;
    }
  }

  /** Any failure to use the state folder, as an error that says why. */
  failure(cause: unknown): VshError {
    if (VshError.is(cause)) return cause;
    const refused = ["EACCES", "EPERM", "EROFS"].includes(codeOf(cause) ?? "");
    const reason = refused
      ? `the folder is read-only, or another user's (${codeOf(cause)})`
      : reasonOf(cause);
    return new VshError("storage_failed", `Cannot keep state in ${this.path}: ${reason}.`, { cause });
  }

  #makePrivate(): void {
    try {
      this.disk.chmod(this.path, 0o700);
    } catch (error) {
      // A file system without modes has nothing to make private with.
      if (!["EPERM", "ENOTSUP"].includes(codeOf(error) ?? "")) throw error;
    }
  }
}

function markerOf(folder: DiskStats, format: DiskStats): string {
  return `${folder.ino}:${format.ino}:${format.birthtimeMs}`;
}

export function newerFormat(path: string, format: string | number): VshError {
  return new VshError(
    "corrupt_state",
    `${path} was written by a newer VSH (format ${format}; this version reads ${FORMAT}). Upgrade VSH to use it.`,
  );
}

/** Whether an id from a caller or from the disk is safe as one segment of a path. */
export function isTransactionName(name: unknown): name is string {
  return typeof name === "string" && /^[\w-]{1,128}$/.test(name);
}
