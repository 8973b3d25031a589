import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { LOCK_POLL_MS, LOOSE_SCRATCH_MS } from "../../limits.js";
import type { RunnerLayer } from "../../model/runner.js";
import { Pacer, type Pausable } from "../../pacer.js";
import { foldersAbove, parentOf } from "../../paths.js";
import type { Area } from "./area.js";
import { idleMs, tryLockFolder } from "./folders.js";

/** Whose scratch it is: a draft's, by any id that the draft has had, or that of a proposer who has no draft yet. */
export type ScratchOwner = ({ draft: string } | { proposer: string }) & {
  /** A digest of what was hidden. Scratch can hold a copy of anything else, so it is not shown under other rules. */
  protection: string;
};

/** What one command left as scratch. */
export interface ScratchWrites {
  /** Files and whole folders, none inside another. */
  paths: string[];
  removed: string[];
  /** For each path that the command saw or left in another version than the disk's: that version, and its time. */
  versions: [path: string, [version: string, mtimeMs: number]][];
}

interface LayerRecord extends ScratchWrites {
  owner: ScratchOwner;
}

/**
 * The scratch that one command sees. Each command adds a layer, and layers are merged when nobody is using them, so
 * that commands which run side by side never see a layer change.
 */
export class Scratch {
  private constructor(
    private readonly area: Area,
    private readonly held: { folder: string; record: LayerRecord; unlock(): void }[],
  ) {}

  static async open(area: Area, isOwn: (owner: ScratchOwner) => boolean): Promise<Scratch> {
    const own = () =>
      area.foldersOf("scratch").filter((folder) => {
        const owner = readRecord(folder)?.owner;
        return owner && isOwn(owner) && ("draft" in owner || idleMs(folder) <= LOOSE_SCRATCH_MS);
      });
    const [base = "", ...later] = own();
    for (const folder of later) if (!(await merge(area, base, folder))) break;
    const held: Scratch["held"] = [];
    for (const folder of own()) {
      let unlock = tryLockFolder(folder, "share");
      for (; !unlock && fs.existsSync(folder); unlock = tryLockFolder(folder, "share"))
        await sleep(LOCK_POLL_MS);
      const record = readRecord(folder);
      if (unlock && record) held.push({ folder, record, unlock });
      else unlock?.();
    }
    return new Scratch(area, held);
  }

  /** Removes the scratch of drafts that have ended, and scratch that nobody has used for long. */
  static async sweep(area: Area, hasEnded: (draft: string) => Promise<boolean | undefined>): Promise<void> {
    for (const folder of area.foldersOf("scratch")) {
      const owner = readRecord(folder)?.owner;
      // A draft that this store does not know may be another store's.
      const isOver = owner && "draft" in owner ? await hasEnded(owner.draft) : undefined;
      const unlock = (isOver ?? idleMs(folder) > LOOSE_SCRATCH_MS) && tryLockFolder(folder, "inspect");
      if (!unlock) continue;
      area.discard(folder);
      unlock();
    }
  }

  get layers(): RunnerLayer[] {
    return this.held.map(({ folder, record }) => ({ folder: `${folder}/files`, removed: record.removed }));
  }

  get writes(): ScratchWrites {
    return this.held
      .map(({ record }): ScratchWrites => record)
      .reduce(combine, { paths: [], removed: [], versions: [] });
  }

  /** Moves `writes` out of `written`, and gives them and all that the command saw to `owner`. */
  keep(owner: ScratchOwner, written: string, writes: ScratchWrites): void {
    for (const { folder, record } of "draft" in owner ? this.held : [])
      writeRecord(folder, { ...record, owner });
    if (writes.paths.length + writes.removed.length === 0) return;
    // The name puts it after the others.
    const folder = `${this.area.folder}/scratch-${Date.now().toString(36)}-${randomUUID().slice(0, 8)}`;
    const moved = new Set(writes.paths);
    for (const path of [...writes.paths, ...writes.removed]) {
      const comesAlong = [...foldersAbove(path)].some((above) => moved.has(above));
      if (!comesAlong) fs.mkdirSync(`${folder}/files/${parentOf(path)}`, { recursive: true });
    }
    for (const path of writes.paths) {
      makeWritable(`${written}/${path}`);
      fs.renameSync(`${written}/${path}`, `${folder}/files/${path}`);
    }
    writeRecord(folder, { ...writes, owner });
  }

  close(): void {
    for (const { unlock } of this.held.splice(0)) unlock();
  }
}

function combine(below: ScratchWrites, above: ScratchWrites): ScratchWrites {
  const [gone, replaced] = [new Set(above.removed), new Set([...above.removed, ...above.paths])];
  const isUnder = (tops: Set<string>, path: string) =>
    [path, ...foldersAbove(path)].some((top) => tops.has(top));
  return {
    paths: [...below.paths.filter((path) => !isUnder(replaced, path)), ...above.paths],
    removed: [...below.removed.filter((path) => !isUnder(gone, path)), ...above.removed],
    versions: [...new Map([...below.versions, ...above.versions])],
  };
}

/** False if either layer is in use. Each step leaves the same view, so a crash between two loses nothing. */
async function merge(area: Area, base: string, top: string): Promise<boolean> {
  const locks = [base, top].map((folder) => tryLockFolder(folder, "use"));
  try {
    const [below, above] = [readRecord(base), readRecord(top)];
    if (locks.includes(undefined) || !below || !above) return false;
    const isReal = (path: string) =>
      fs.lstatSync(`${base}/files/${path}`, { throwIfNoEntry: false })?.isDirectory();
    // From the top down, since a command may have left a link where a folder was.
    const reachable = above.removed.filter((path) => [...foldersAbove(path)].reverse().every(isReal));
    for (const path of reachable) {
      for (const opened of [parentOf(path), path]) makeWritable(`${base}/files/${opened}`);
      area.discard(`${base}/files/${path}`);
    }
    writeRecord(base, {
      ...combine(below, above),
      owner: "draft" in below.owner ? below.owner : above.owner,
    });
    writeRecord(top, { ...above, removed: [] });
    await new Pacer().run(moveInto(area, `${top}/files`, `${base}/files`));
    area.discard(top);
    return true;
  } finally {
    for (const unlock of locks) unlock?.();
  }
}

function* moveInto(area: Area, from: string, to: string): Pausable<void> {
  for (const folder of [from, to]) makeWritable(folder);
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    yield;
    const [source, target] = [`${from}/${entry.name}`, `${to}/${entry.name}`];
    // A name that is not UTF-8 cannot be reached from here, and a cache can do without it.
    if (!fs.lstatSync(source, { throwIfNoEntry: false })) continue;
    const present = fs.lstatSync(target, { throwIfNoEntry: false });
    if (entry.isDirectory() && present?.isDirectory()) yield* moveInto(area, source, target);
    else {
      for (const path of [source, target]) makeWritable(path);
      if (present && (entry.isDirectory() || present.isDirectory())) area.discard(target);
      fs.renameSync(source, target);
    }
  }
}

/** Moving a folder, or anything in it, takes the right to write to it. */
function makeWritable(path: string): void {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory() && (stats.mode & 0o700) !== 0o700) fs.chmodSync(path, stats.mode | 0o700);
}

function readRecord(folder: string): LayerRecord | undefined {
  try {
    return JSON.parse(fs.readFileSync(`${folder}/layer.json`, "utf8"));
  } catch {
    return undefined;
  }
}

function writeRecord(folder: string, record: LayerRecord): void {
  const next = `${folder}/${randomUUID()}`;
  fs.writeFileSync(next, JSON.stringify(record));
  fs.renameSync(next, `${folder}/layer.json`);
}
