import { createHash } from "node:crypto";
import { closeSync, lstatSync, openSync, readlinkSync, readSync, type Stats } from "node:fs";
import { digestOf } from "../../digest.js";
import { COPY_CHUNK_BYTES } from "../../limits.js";
import type { EntryType, TypedState } from "../../model/change.js";
import type { Pausable } from "../../pacer.js";
import { parentOf } from "../../paths.js";
import { READ_FLAGS } from "../../read-file.js";
import { copyDefaultAcl, typeOf } from "../../tree/index.js";

/** Enough of a path's status to tell later whether it was changed. No program can set `ctimeMs`. */
export interface Stamp extends Pick<Stats, "ino" | "nlink" | "size" | "mode" | "mtimeMs" | "ctimeMs"> {
  type: EntryType;
}

/** Undefined where there is nothing that this user can look at. */
export function stampAt(file: string): Stamp | undefined {
  try {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const { ino, nlink, size, mode, mtimeMs, ctimeMs } = stats;
    return { type: typeOf(stats), ino, nlink, size, mode, mtimeMs, ctimeMs };
  } catch {
    return undefined;
  }
}

export function isSameStamp(a: Stamp | undefined, b: Stamp | undefined): boolean {
  if (!a || !b || a.mode !== b.mode) return a === b;
  return a.type === "directory" || (a.ino === b.ino && a.size === b.size && a.ctimeMs === b.ctimeMs);
}

/** The workspace's paths as they are now, reached through no link. */
export class DiskNow {
  readonly #isFolder = new Map([["", true]]);

  constructor(readonly root: string) {}

  stamp(path: string): Stamp | undefined {
    return this.isFolder(parentOf(path)) ? stampAt(`${this.root}/${path}`) : undefined;
  }

  isFolder(path: string): boolean {
    const isFolder = this.#isFolder.get(path) ?? this.stamp(path)?.type === "directory";
    this.#isFolder.set(path, isFolder);
    return isFolder;
  }

  /** Gives `folder` the default ACL that the folder at `path` has, or would be given if it were made. */
  copyDefaultAcl(path: string, folder: string): void {
    if (this.isFolder(path)) copyDefaultAcl(`${this.root}/${path}`, folder);
    else this.copyDefaultAcl(parentOf(path), folder);
  }
}

/** What a diff says of `file`, read as a stream. Undefined for a special file, or one that cannot be read. */
export function* stateAt(file: string, { type, mode, size }: Stamp): Pausable<TypedState | undefined> {
  if (type === "other") return undefined;
  if (type === "directory") return { type, state: { digest: null, size: 0, mode: mode & 0o777 } };
  let fd: number | undefined;
  try {
    if (type === "symlink") {
      const target = readlinkSync(file, "buffer");
      return { type, state: { digest: digestOf(target), size: target.length, mode: 0o777 } };
    }
    fd = openSync(file, READ_FLAGS);
    const [hash, buffer] = [createHash("sha256"), Buffer.allocUnsafe(Math.min(size + 1, COPY_CHUNK_BYTES))];
    let total = 0;
    for (let count = readSync(fd, buffer); count > 0; count = readSync(fd, buffer)) {
      hash.update(buffer.subarray(0, count));
      total += count;
      yield;
    }
    return { type, state: { digest: hash.digest("hex"), size: total, mode: mode & 0o7777 } };
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
