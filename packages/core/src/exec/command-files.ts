import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname } from "node:path";
import { VshError } from "../errors.js";
import { SPOOL_FOLDER } from "../transactions/contents.js";
import type { Context } from "../transactions/context.js";

/** In the state folder: the command's version of each file that was left out of a diff. */
export const LEFT_OUT_FOLDER = "left-out";
/** In a folder of spooled content: the id of the step that it belongs to, and on a second line its store. */
export const OWNER_FILE = "transaction";

/** The files of one command that go into the state folder. The originals stay where they are until the step is stored. */
export class CommandFiles {
  readonly #name = randomUUID().slice(0, 13);
  /** Landing can be tried more than once. */
  readonly #placed = new Set<string>();
  #spool: string | undefined;

  constructor(
    private readonly context: Context,
    private readonly writesFolder: string,
  ) {}

  /** For content that is too large for a store. Gives its location. */
  async spool(path: string, digest: string): Promise<string> {
    this.#spool ??= this.#folderIn(SPOOL_FOLDER);
    await this.#place(path, `${this.#spool}/${digest}`);
    return `${this.#name}/${digest}`;
  }

  belongTo(transaction: string): void {
    try {
      if (this.#spool)
        fs.writeFileSync(`${this.#spool}/${OWNER_FILE}`, `${transaction}\n${this.context.store.owner}`);
    } catch {
      // The step is stored, and content with no known owner is only kept longer.
    }
  }

  abandon(): void {
    if (this.#spool) fs.rmSync(this.#spool, { recursive: true, force: true });
  }

  /** Gives the folder, or undefined if there is nothing to save. */
  async save(files: readonly string[]): Promise<string | undefined> {
    if (files.length === 0) return undefined;
    const folder = this.#folderIn(LEFT_OUT_FOLDER);
    for (const path of files) await this.#place(path, `${folder}/${path}`);
    return folder;
  }

  /** The last resort, when the step cannot be stored. A move within the runner's own folder takes no room. */
  saveAllIn(runnerFolder: string): string {
    const saved = `${runnerFolder}/saved-${this.#name}`;
    fs.renameSync(this.writesFolder, saved);
    return saved;
  }

  #folderIn(kind: string): string {
    const { stateFolder } = this.context.committer;
    stateFolder.ensure();
    const parent = `${stateFolder.path}/${kind}`;
    // The state folder may be a stranger's.
    if (fs.lstatSync(parent, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new VshError("corrupt_state", `${parent} is not a folder. Remove it.`);
    fs.mkdirSync(`${parent}/${this.#name}`, { recursive: true });
    return `${parent}/${this.#name}`;
  }

  /** It may be the only copy, so it is on disk before anything refers to it. */
  async #place(path: string, target: string): Promise<void> {
    if (this.#placed.has(target)) return;
    const source = `${this.writesFolder}/${path}`;
    fs.mkdirSync(dirname(target), { recursive: true });
    await fs.promises.link(source, target).catch(() => fs.promises.copyFile(source, target));
    const file = await fs.promises.open(target, "r");
    await file.sync().finally(() => file.close());
    this.#placed.add(target);
  }
}
