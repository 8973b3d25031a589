import { relative, sep } from "node:path";
import { digestOf } from "../digest.js";
import { codeOf, VshError } from "../errors.js";
import { HELD_FILES, KiB } from "../limits.js";
import { joinPieces } from "../model/pieces.js";
import type { ContentSource } from "./contract.js";
import type { DiskStats } from "./disk.js";
import {
  digestAt,
  digestOpen,
  type Entry,
  eachChunk,
  holds,
  isUnsupported,
  typeOf,
  withOpen,
} from "./entries.js";
import { stale, stateRemoved } from "./errors.js";
import { Metadata, type Traits } from "./metadata.js";
import type { NewContent } from "./plan.js";
import type { StateFolder } from "./state-folder.js";
import { statAt } from "./survey.js";
import type { SyncBatch } from "./sync-batch.js";

/** No file system holds a longer link. */
const LINK_TARGET_BYTES = 64 * KiB;

type Source = ContentSource | { fd: number };

/** Fills a commit's slots with its new content, each checked against its digest as it lies on the disk. */
export class Staging {
  readonly metadata: Metadata;
  readonly #state: StateFolder;
  readonly #transaction: string;
  readonly #content: (digest: string) => ContentSource;
  /** Open descriptors, by digest, of content that would be gone if the state folder were removed. */
  readonly #held = new Map<string, number>();
  readonly #offered = new Map<string, string>();

  constructor(state: StateFolder, transaction: string, content: (digest: string) => ContentSource) {
    this.metadata = new Metadata(state);
    this.#state = state;
    this.#transaction = transaction;
    this.#content = content;
  }

  /** `clearedFirst`: a renamed file loses its old name before it gets the new one. */
  async fill({ change, step }: NewContent, batch: SyncBatch, clearedFirst: boolean): Promise<void> {
    const state = this.#state;
    const slot = state.slot(this.#transaction, step.slot);
    const origin = change.from ?? change.path;
    const original = change.before ? statAt(state, origin) : undefined;
    if (change.before && typeOf(original) !== change.type) throw stale(origin);

    // The inode moves, and with it the times, the owner and any other names. A new mode would reach those too.
    const moves =
      change.kind === "rename" && change.type === "file" && change.before?.mode === step.after.mode;
    if (moves && this.#link(state.resolve(origin), slot)) {
      if (!(await holds(state.disk, slot, step.after)))
        throw state.disk.stat(slot) ? stale(origin) : stateRemoved();
      if (clearedFirst) this.#hold(step.after, slot);
      return;
    }

    const sameBytes = change.before?.digest === step.after.digest;
    const source = sameBytes ? { file: state.resolve(origin) } : this.#sourceOf(step.after);
    const traits = await this.#traitsFor(step.path, source, original && [state.resolve(origin), original]);
    if (change.type === "symlink") {
      const target = await this.#smallContent(source, step.after);
      state.disk.symlink(target, slot);
      this.metadata.setOwner(step.path, slot, traits);
      return;
    }
    const fd = await batch.create(slot);
    await this.#write(source, step.after, fd);
    if (!("pieces" in source)) this.#hold(step.after, slot);
    if (sameBytes && original) state.disk.setTimes(slot, original.atimeMs, original.mtimeMs);
    step.after = { ...step.after, mode: this.metadata.applyTo(step.path, slot, fd, traits, step.after.mode) };
  }

  /** Names a workspace file that holds this content now, for when its first source has moved on. */
  offer(digest: string, file: string): void {
    this.#offered.set(digest, file);
  }

  /** Whether `entry`'s content could be staged again now. */
  async isAtHand(entry: Entry): Promise<boolean> {
    const source = entry.digest === null ? undefined : this.#sourceOf(entry);
    if (!source || !("file" in source)) return true;
    const stats = this.#state.disk.stat(source.file);
    if (!stats || (typeOf(stats) !== "file" && typeOf(stats) !== "symlink")) return false;
    return (await digestAt(this.#state.disk, source.file, stats)) === entry.digest;
  }

  /** Call before the stage is cleared: on NFS and FUSE, a folder cannot go while a file of it is open. */
  close(): void {
    for (const fd of this.#held.values()) {
      try {
        this.#state.disk.close(fd);
      } catch {
        // Only ever read from, so an error here says nothing about the commit.
      }
    }
    this.#held.clear();
  }

  #sourceOf({ digest }: Entry): Source {
    const fd = this.#held.get(digest ?? "");
    if (fd !== undefined) return { fd };
    const file = this.#offered.get(digest ?? "");
    return file === undefined ? this.#content(digest ?? "") : { file };
  }

  #hold({ digest, mode }: Entry, slot: string): void {
    if (digest === null || this.#held.has(digest) || this.#held.size >= HELD_FILES || !(mode & 0o400)) return;
    this.#held.set(digest, this.#state.disk.open(slot, "read"));
  }

  #link(file: string, slot: string): boolean {
    try {
      this.#state.disk.link(file, slot);
      return true;
    } catch (error) {
      if (isUnsupported(error)) return false;
      throw error;
    }
  }

  /** A replacement takes after what it replaces, and a file that undo brings back after its kept self. */
  async #traitsFor(path: string, source: Source, original?: [string, DiskStats]): Promise<Traits> {
    if (original) return this.metadata.of(...original);
    const kept = "file" in source && this.#isKept(source.file) ? source.file : undefined;
    const stats = kept && this.#state.disk.stat(kept);
    return kept && stats ? this.metadata.of(kept, stats) : this.metadata.inheritedAt(path);
  }

  async #write(source: Source, entry: Entry, fd: number): Promise<void> {
    const { disk } = this.#state;
    await this.#read(source, entry, (chunk) => disk.write(fd, chunk));
    if ((await digestOpen(disk, fd, entry.size)) === entry.digest) return;
    if ("pieces" in source && digestOf(joinPieces(source.pieces)) === entry.digest) {
      throw new Error("the disk gave back other bytes than were written");
    }
    throw this.#mismatch(source);
  }

  async #smallContent(source: Source, entry: Entry): Promise<Uint8Array> {
    const chunks: Uint8Array[] = [];
    const size = Math.min(entry.size, LINK_TARGET_BYTES);
    await this.#read(source, { ...entry, size }, async (chunk) => void chunks.push(Buffer.from(chunk)));
    const bytes = Buffer.concat(chunks);
    if (digestOf(bytes) !== entry.digest) throw this.#mismatch(source);
    return bytes;
  }

  async #read(source: Source, { size }: Entry, use: (chunk: Uint8Array) => Promise<void>): Promise<void> {
    const { disk } = this.#state;
    if ("pieces" in source) {
      for (const piece of source.pieces) await use(piece);
      return;
    }
    if ("fd" in source) return eachChunk(disk, source.fd, size, use);
    // A link's target and a file's bytes can share a digest, so either may stand for the other.
    const type = typeOf(disk.stat(source.file));
    if (type === "symlink") return use(disk.readLink(source.file));
    if (type !== "file") throw this.#mismatch(source);
    try {
      await withOpen(disk, source.file, (fd) => eachChunk(disk, fd, size, use));
    } catch (error) {
      throw codeOf(error) === "ENOENT" ? this.#mismatch(source) : error;
    }
  }

  #isKept(file: string): boolean {
    return file.startsWith(`${this.#state.kept}/`);
  }

  #mismatch(source: Source): VshError {
    if ("file" in source && !this.#isKept(source.file)) {
      return stale(relative(this.#state.root, source.file).replaceAll(sep, "/"));
    }
    const message =
      "file" in source
        ? `The old content in ${source.file} is damaged or gone, so it cannot be restored. Nothing was changed. Discard this undo.`
        : "The transaction's stored content is damaged. Nothing was changed. Discard it and preview again.";
    return new VshError("corrupt_state", message);
  }
}
