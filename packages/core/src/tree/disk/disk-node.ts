import { accessSync, constants, fstatSync, lstatSync, readlinkSync, type Stats } from "node:fs";
import { digestOf } from "../../digest.js";
import type { Meter } from "../../meter/meter.js";
import type { EntryType } from "../../model/change.js";
import { hashToEnd, withFile } from "../../read-file.js";
import { readWithRoom } from "./appended.js";
import { type Entry, readEntries } from "./entries.js";
import { rethrowFor } from "./file-error.js";

/** What every node of one snapshot shares. */
export interface DiskContext {
  root: string;
  meter: Meter;
  scratch: Buffer;
}

/** One path of the real workspace. Each fact is read when first asked for, and then pinned. */
export class DiskNode {
  #stats: Stats | undefined;
  /** Apart from `#stats`, which are too large to keep for each of thousands of hashed files. */
  #mode: number | undefined;
  #bytes: Buffer | undefined;
  #content: { digest: string; size: number } | undefined;
  #entries: Entry[] | undefined;

  constructor(
    readonly disk: DiskContext,
    readonly path: string,
    readonly type: EntryType,
    stats?: Stats,
  ) {
    this.#stats = stats;
  }

  get file(): string {
    return `${this.disk.root}/${this.path}`;
  }

  get stats(): Stats {
    this.#stats ??= this.#ask(() => lstatSync(this.file));
    return this.#stats;
  }

  get mode(): number {
    if (this.type === "symlink") return 0o777;
    this.#mode ??= this.stats.mode;
    return this.#mode & (this.type === "directory" ? 0o777 : 0o7777);
  }

  get size(): number {
    if (this.type === "directory") return 0;
    return this.#bytes?.length ?? this.#content?.size ?? this.stats.size;
  }

  /** The content, if something has needed it in memory. */
  get loaded(): Buffer | undefined {
    return this.#bytes;
  }

  /** A file's content, or a link's target. */
  get bytes(): Buffer {
    this.#bytes ??= this.#ask(() =>
      this.type === "symlink"
        ? readlinkSync(this.file, "buffer")
        : withFile(this.file, (descriptor) => readWithRoom(descriptor, this.size)),
    );
    return this.#bytes;
  }

  get digest(): string {
    if (this.#bytes !== undefined || this.type === "symlink") {
      this.#content ??= { digest: digestOf(this.bytes), size: this.bytes.length };
    }
    const { meter, scratch } = this.disk;
    this.#content ??= this.#ask(() =>
      withFile(this.file, (descriptor) => {
        const { size, mode } = this.#stats ?? fstatSync(descriptor);
        this.#mode ??= mode;
        return hashToEnd(descriptor, size, scratch, meter.hashing());
      }),
    );
    return this.#content.digest;
  }

  /** What another thread found, in place of `digest` reading the file. */
  pinHashed(content: { digest: string; size: number }, mode: number): void {
    this.#content ??= content;
    this.#mode ??= this.#stats?.mode ?? mode;
  }

  /** A folder's entries, protected ones included, in no particular order. */
  get entries(): readonly Entry[] {
    this.#entries ??= this.#ask(() => readEntries(this.file));
    return this.#entries;
  }

  /** The entries, if something has listed them. */
  get listed(): readonly Entry[] | undefined {
    return this.#entries;
  }

  /** Throws unless this user may change the file, or the folder's entries. */
  checkWritable(): void {
    this.#ask(() => accessSync(this.file, constants.W_OK));
  }

  #ask<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      rethrowFor(this.path, error);
    }
  }
}
