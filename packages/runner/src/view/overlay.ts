import { execFile } from "node:child_process";
import { chmodSync, close, linkSync, lstatSync, mkdirSync, openSync, rmSync, unlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { RunnerJob, RunnerLayer } from "@vsh/core";
import {
  childOf,
  entriesOf,
  findProgram,
  fromBytePath,
  isOutOfReach,
  isWithin,
  pacer,
  realPathOf,
  toBuffer,
  toBytePath,
  whileOpen,
} from "../files.js";
import { LayeredFolder } from "./layered-folder.js";

/** The view as a kernel overlay. Nothing of the workspace is copied or listed, but for folders that are written to. */
export class OverlayView {
  #mounted: number | undefined;

  private constructor(
    private readonly job: RunnerJob,
    private readonly upper: string,
    /** For bubblewrap. */
    readonly mountArguments: string[],
  ) {}

  static async make(job: RunnerJob): Promise<OverlayView> {
    const [upper, work] = [join(job.temporary, "upper"), join(job.temporary, "work")];
    for (const folder of [upper, work]) mkdirSync(folder);
    job.prepareFolder?.("", upper);
    chmodSync(upper, lstatSync(job.layers.at(-1)?.folder ?? job.root).mode & 0o7777);
    const lower = [job.root];
    for (const [index, { folder, removed }] of job.layers.entries()) {
      if (removed.length > 0) lower.push(await whiteouts(job, `removed-${index}`, removed));
      lower.push(folder);
    }
    const sources = lower.flatMap((folder) => ["--overlay-src", folder]);
    return new OverlayView(job, upper, [...sources, "--overlay", upper, work, job.root]);
  }

  /** Before the command starts. The mount then outlives the sandbox, for `written` to look at. */
  hold(pid: number): void {
    this.#mounted = openSync(`/proc/${pid}/root${this.job.root}`, "r");
  }

  /**
   * The upper layer, with its deletions made explicit. The kernel marks a folder that was emptied with an attribute
   * that Node cannot read, so what is gone is found by listing the view, wherever the upper layer has a folder.
   */
  async written(): Promise<RunnerLayer> {
    const [upper, mounted] = [toBytePath(this.upper), `/proc/self/fd/${this.#mounted}`];
    const removed: string[] = [];
    const pace = pacer();
    const visit = (layered: LayeredFolder): Promise<void> =>
      // Through the mount, since the kernel remembers a folder's mode there. The "/" leads through the descriptor.
      whileOpen(`${mounted}/${layered.path}`, async () => {
        await pace();
        const before = layered.entries();
        const after = new Set(entriesOf(`${mounted}/${layered.path}`).map(({ name }) => name));
        for (const name of before.keys()) {
          if (!after.has(name)) removed.push(fromBytePath(childOf(layered.path, name)));
        }
        for (const entry of entriesOf(`${upper}/${layered.path}`)) {
          const inside = before.get(entry.name)?.inside;
          if (entry.isCharacterDevice())
            unlinkSync(toBuffer(`${upper}/${childOf(layered.path, entry.name)}`));
          else if (entry.isDirectory() && inside) await visit(inside);
        }
      }).catch((error) => {
        if (!isOutOfReach(error)) throw error;
      });
    await visit(LayeredFolder.of(this.job));
    // The sandbox made these to mount on. The command could not move them, but it could their folders.
    const isInUpper = (file: string) => realPathOf(dirname(file)) === dirname(file);
    for (const { path } of this.job.mounts.filter(({ path }) => isWithin(path, this.job.root))) {
      const point = this.upper + path.slice(this.job.root.length);
      if (isInUpper(point)) rmSync(point, { recursive: true, force: true });
    }
    return { folder: this.upper, removed };
  }

  /** Unmounting syncs the whole volume, so nobody waits for it. */
  release(): void {
    if (this.#mounted !== undefined) close(this.#mounted, () => {});
    this.#mounted = undefined;
  }
}

/** A layer that hides `paths`. Node cannot make the device that means "deleted", but can link to one. */
async function whiteouts(job: RunnerJob, name: string, paths: readonly string[]): Promise<string> {
  const [layer, device] = [join(job.temporary, name), join(job.cache, "whiteout")];
  const pace = pacer();
  for (const path of paths) {
    await pace();
    const file = join(layer, path);
    mkdirSync(dirname(file), { recursive: true });
    try {
      linkSync(device, file);
    } catch {
      // There is none yet, or it has as many links as the volume allows.
      rmSync(device, { force: true });
      await promisify(execFile)(findProgram("mknod", job.root) ?? "mknod", [device, "c", "0", "0"]);
      linkSync(device, file);
    }
  }
  return layer;
}
