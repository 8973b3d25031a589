import { chmodSync, lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { RunnerJob, RunnerLayer } from "@vsh/core";
import {
  type BytePath,
  childOf,
  entriesOf,
  fromBytePath,
  pacer,
  toBuffer,
  toBytePath,
  whileOpen,
} from "../files.js";
import { type Manifest, Mirror, stampOf } from "./mirror.js";
import { Relocation } from "./relocation.js";

/** The view as a real copy. It is kept for the next command, which copies only what differs. */
export class CopyView {
  private constructor(
    private readonly job: RunnerJob,
    /** Where the copy is. */
    readonly folder: string,
    private readonly mirror: Mirror,
    private readonly manifest: Manifest,
  ) {}

  /** `place` is where the command will see it: bound at the workspace's own path, or elsewhere. */
  static async make(job: RunnerJob, place: "bound" | "elsewhere"): Promise<CopyView> {
    // The version is in the name: a cache of another shape is passed over, and swept in time.
    const home = join(job.cache, `${place}-1`);
    const [folder, record] = [join(home, "copy", basename(job.root)), join(home, "manifest.json")];
    mkdirSync(folder, { recursive: true });
    const relocation = place === "elsewhere" ? new Relocation(job.root, folder) : undefined;
    const mirror = new Mirror(job, folder, relocation);
    const manifest = await mirror.update(readManifest(record));
    if (mirror.hasWritten) writeFileSync(record, JSON.stringify(manifest));
    return new CopyView(job, folder, mirror, manifest);
  }

  get notices(): string[] {
    const [first, ...more] = this.mirror.unreadable.map(fromBytePath);
    if (first === undefined) return [];
    const others = more.length > 0 ? ` and ${more.length} more` : "";
    return [`${JSON.stringify(first)}${others} could not be read, so the command did not see it.`];
  }

  /** Moves what the command touched out of the copy. */
  async written(): Promise<RunnerLayer> {
    const folder = join(this.job.temporary, "written");
    const [copy, layer] = [toBytePath(this.folder), toBytePath(folder)];
    const removed: string[] = [];
    const pace = pacer();

    const visit = (path: BytePath, [modeBefore, rows]: Manifest): Promise<boolean> =>
      whileOpen(`${copy}/${path}`, async (mode) => {
        let isTouched = false;
        const touch = () => {
          if (!isTouched) mkdirSync(toBuffer(`${layer}/${path}`), { recursive: true });
          isTouched = true;
        };
        const before = new Map(rows);
        for (const entry of entriesOf(`${copy}/${path}`)) {
          await pace();
          const [inner, known] = [childOf(path, entry.name), before.get(entry.name)];
          before.delete(entry.name);
          if (this.mirror.isMounted(inner)) continue;
          if (entry.isDirectory() && Array.isArray(known)) {
            if (await visit(inner, known)) touch();
          } else if (!isAsCopied(`${copy}/${inner}`, known)) {
            touch();
            await this.#move(`${copy}/${inner}`, `${layer}/${inner}`);
          }
        }
        for (const name of before.keys()) {
          if (this.mirror.isMounted(childOf(path, name))) continue;
          touch();
          removed.push(fromBytePath(childOf(path, name)));
        }
        if (mode !== modeBefore || path === "") touch();
        if (isTouched) chmodSync(toBuffer(`${layer}/${path}`), mode);
        return isTouched;
      });
    await visit("", this.manifest);
    return { folder, removed };
  }

  async #move(from: BytePath, to: BytePath): Promise<void> {
    const stats = lstatSync(toBuffer(from));
    // Moving a folder writes to it.
    if (stats.isDirectory()) chmodSync(toBuffer(from), stats.mode | 0o700);
    renameSync(toBuffer(from), toBuffer(to));
    if (stats.isDirectory()) chmodSync(toBuffer(to), stats.mode);
    await this.mirror.relocation?.restoreLinks(to, stats);
  }
}

function isAsCopied(file: BytePath, known: Manifest | string | undefined): boolean {
  return typeof known === "string" && known.endsWith(` ${stampOf(lstatSync(toBuffer(file)))}`);
}

/** A missing or torn record only means that everything is copied again. */
function readManifest(file: string): Manifest | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    return undefined;
  }
}
