import fs, { type Stats } from "node:fs";
import { relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunnerJob } from "@vsh/core";
import {
  type BytePath,
  childOf,
  entriesOf,
  fromBytePath,
  isOutOfReach,
  isWithin,
  pacer,
  toBuffer,
  toBytePath,
} from "../files.js";
import { FILE_CLOCK_STEP_MS, INLINE_COPY_BYTES } from "../limits.js";
import { LayeredFolder } from "./layered-folder.js";
import type { Relocation } from "./relocation.js";

/** A copied folder: its mode, and for each name a folder again, or the stamps of a source and of its copy. */
export type Manifest = [mode: number, rows: [name: BytePath, row: Manifest | string][]];

/** No program can set `ctime`, so a write that restores the size and `mtime` still shows. */
export function stampOf({ ino, size, mode, mtimeMs, ctimeMs }: Stats): string {
  return `${ino}:${size}:${mode}:${mtimeMs}:${ctimeMs}`;
}

/** Makes a folder hold the job's view. Nothing is linked, since a write to a link would reach the original. */
export class Mirror {
  hasWritten = false;
  readonly unreadable: BytePath[] = [];
  readonly #copy: BytePath;
  /** The sources of mounts inside the workspace. A copy that no sandbox surrounds has to hold them itself. */
  readonly #mounts = new Map<BytePath, string>();
  readonly #pace = pacer();

  constructor(
    private readonly job: RunnerJob,
    folder: string,
    readonly relocation: Relocation | undefined,
  ) {
    this.#copy = toBytePath(folder);
    for (const { path, source } of job.mounts.filter(({ path }) => isWithin(path, job.root)))
      this.#mounts.set(toBytePath(relative(job.root, path)), source);
  }

  isMounted(path: BytePath): boolean {
    return this.#mounts.has(path);
  }

  async update(earlier: Manifest | undefined): Promise<Manifest> {
    const manifest = await this.#folder("", LayeredFolder.of(this.job), earlier);
    if (this.hasWritten) await sleep(FILE_CLOCK_STEP_MS);
    return manifest;
  }

  async #folder(path: BytePath, layered: LayeredFolder, earlier: Manifest | undefined): Promise<Manifest> {
    const target = toBuffer(`${this.#copy}/${path}`);
    const mode = fs.lstatSync(toBuffer(layered.source)).mode & 0o7777;
    fs.chmodSync(target, mode | 0o700);
    const wanted = this.#entries(path, layered);
    for (const entry of entriesOf(`${this.#copy}/${path}`)) {
      const want = wanted.get(entry.name);
      if (!want || entry.isDirectory() !== !!want.inside)
        await this.#remove(`${this.#copy}/${childOf(path, entry.name)}`, entry.isDirectory());
    }
    const [known, rows]: [Map<BytePath, Manifest | string>, Manifest[1]] = [new Map(earlier?.[1]), []];
    for (const [name, { source, inside }] of wanted) {
      await this.#pace();
      if (this.job.signal.aborted) break;
      const [inner, row] = [childOf(path, name), known.get(name)];
      try {
        if (inside) {
          fs.mkdirSync(toBuffer(`${this.#copy}/${inner}`), { recursive: true });
          rows.push([name, await this.#folder(inner, inside, Array.isArray(row) ? row : undefined)]);
        } else rows.push([name, await this.#file(inner, source, row)]);
      } catch (error) {
        if (!isOutOfReach(error)) throw error;
        if ((error as NodeJS.ErrnoException).code !== "ENOENT") this.unreadable.push(inner);
        await this.#remove(`${this.#copy}/${inner}`, !!inside).catch(() => {});
      }
    }
    this.job.prepareFolder?.(fromBytePath(path), target.toString());
    if ((mode & 0o700) !== 0o700) fs.chmodSync(target, mode);
    return [mode, rows];
  }

  #entries(
    path: BytePath,
    layered: LayeredFolder,
  ): Map<BytePath, { source: BytePath; inside: LayeredFolder | undefined }> {
    const copied = [...layered.entries()].filter(
      ([, { type, inside }]) => inside || type.isFile() || type.isSymbolicLink(),
    );
    const entries = new Map<BytePath, { source: BytePath; inside: LayeredFolder | undefined }>(copied);
    for (const [mount, source] of this.relocation ? this.#mounts : []) {
      const name = mount.slice(mount.lastIndexOf("/") + 1);
      if (childOf(path, name) !== mount) continue;
      const inside = fs.statSync(source).isDirectory()
        ? LayeredFolder.of({ root: source, layers: [] })
        : undefined;
      entries.set(name, { source: toBytePath(source), inside });
    }
    return entries;
  }

  async #file(path: BytePath, source: BytePath, known: Manifest | string | undefined): Promise<string> {
    const [from, to] = [toBuffer(source), toBuffer(`${this.#copy}/${path}`)];
    const [stats, present] = [fs.lstatSync(from), fs.lstatSync(to, { throwIfNoEntry: false })];
    if (present && known === `${stampOf(stats)} ${stampOf(present)}`) return known;
    this.hasWritten = true;
    if (present) fs.unlinkSync(to);
    if (stats.isSymbolicLink()) {
      const target = fs.readlinkSync(from, "latin1");
      fs.symlinkSync(toBuffer(this.relocation?.link(target) ?? target), to);
    } else {
      const launcher = this.relocation?.launcher(path, source, stats);
      if (launcher) fs.writeFileSync(to, launcher);
      else if (stats.size <= INLINE_COPY_BYTES) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
      else await fs.promises.copyFile(from, to, fs.constants.COPYFILE_FICLONE);
      if (launcher || stats.mode & 0o7000) fs.chmodSync(to, stats.mode);
      // Build tools compare these.
      fs.utimesSync(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }
    return `${stampOf(stats)} ${stampOf(fs.lstatSync(to))}`;
  }

  async #remove(file: BytePath, isFolder: boolean): Promise<void> {
    await this.#pace();
    if (!isFolder) return fs.unlinkSync(toBuffer(file));
    fs.chmodSync(toBuffer(file), 0o700);
    for (const entry of entriesOf(file)) await this.#remove(`${file}/${entry.name}`, entry.isDirectory());
    fs.rmdirSync(toBuffer(file));
  }
}
