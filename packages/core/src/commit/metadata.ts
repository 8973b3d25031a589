import { codeOf, namePaths } from "../errors.js";
import { foldersAbove } from "../paths.js";
import type { FixedModes } from "./contract.js";
import type { DiskStats } from "./disk.js";
import { isUnsupported, typeOf, withOpen } from "./entries.js";
import type { StateFolder } from "./state-folder.js";
import { statAt } from "./survey.js";

/** What a staged file should have besides its bytes and mode. */
export interface Traits {
  uid?: number;
  gid?: number;
  attributes: ReadonlyMap<string, Uint8Array>;
}

const SET_UID = 0o4000;
const SET_GID = 0o2000;
const ACCESS_LIST = "system.posix_acl_access";
const DEFAULT_LIST = "system.posix_acl_default";
/** These vouch for the old bytes. The kernel, too, drops or remakes them when a file is written. */
const BOUND_TO_CONTENT = new Set(["security.capability", "security.ima", "security.evm"]);

/** Makes a staged file look as if it had been written where it is going, and notes what it could not keep. */
export class Metadata {
  readonly #state: StateFolder;
  readonly #inherited = new Map<string, Traits>();
  readonly #lost = new Map<string, string[]>();

  constructor(state: StateFolder) {
    this.#state = state;
  }

  /** The traits of the entry at the absolute path `file`. */
  async of(file: string, stats: DiskStats): Promise<Traits> {
    const readable = (typeOf(stats) === "file" || typeOf(stats) === "directory") && stats.mode & 0o400;
    const attributes = readable ? await withOpen(this.#state.disk, file, (fd) => this.#read(fd)) : new Map();
    return { uid: stats.uid, gid: stats.gid, attributes };
  }

  /** The group and access list that a new file at `path` would get from the nearest folder that exists. */
  async inheritedAt(path: string): Promise<Traits> {
    for (const folder of [...foldersAbove(path), ""]) {
      const known = this.#inherited.get(folder);
      if (known) return known;
      const stats = statAt(this.#state, folder);
      if (!stats || typeOf(stats) !== "directory") continue;
      const list = (await this.of(this.#state.resolve(folder), stats)).attributes.get(DEFAULT_LIST);
      const traits = {
        gid: stats.mode & SET_GID || process.platform === "darwin" ? stats.gid : process.getegid?.(),
        attributes: new Map(list ? [[ACCESS_LIST, list]] : []),
      };
      this.#inherited.set(folder, traits);
      return traits;
    }
    return { attributes: new Map() };
  }

  /** Returns the mode that the file really has now, which a file system without modes decides by itself. */
  applyTo(path: string, file: string, fd: number, traits: Traits, mode: number): number {
    const { disk } = this.#state;
    const present = this.#read(fd);
    // The access list goes last, since it can take away the right to set the others.
    const ordered = [...traits.attributes].sort(
      ([a], [b]) => Number(a === ACCESS_LIST) - Number(b === ACCESS_LIST),
    );
    for (const [name, value] of ordered) {
      const same = present.has(name) && Buffer.compare(value, present.get(name) ?? value) === 0;
      if (same) continue;
      const kept = !BOUND_TO_CONTENT.has(name) && this.#set(fd, name, value);
      if (!kept) this.#lose(`the extended attribute ${JSON.stringify(name)}`, path);
    }
    // The stage may have handed down an access list of its own.
    if (present.has(ACCESS_LIST) && !traits.attributes.has(ACCESS_LIST))
      disk.setAttribute(fd, ACCESS_LIST, null);

    // A set-id bit would lend this user's rights, were it kept on a file that changed hands.
    const allowed = this.setOwner(path, file, traits) ? mode : mode & ~(SET_UID | SET_GID);
    permitted(() => disk.chmod(file, allowed));
    const actual = disk.statOpen(fd).mode & 0o7777;
    if (actual !== mode) this.#lose(`the mode ${mode.toString(8)}`, path);
    return actual;
  }

  folderMode(path: string, mode: number, fixed: FixedModes | undefined): number {
    if (fixed && fixed.directory !== mode) this.#lose(`the mode ${mode.toString(8)}`, path);
    return fixed?.directory ?? mode;
  }

  /** True if the entry now has the owner and group of `traits`. */
  setOwner(path: string, file: string, { uid, gid }: Traits): boolean {
    const { disk } = this.#state;
    const stats = disk.stat(file);
    const group = gid === undefined || gid === stats?.gid || permitted(() => disk.chown(file, -1, gid));
    const owner = uid === undefined || uid === stats?.uid || permitted(() => disk.chown(file, uid, -1));
    if (!group) this.#lose("the group", path);
    if (!owner) this.#lose("the owner", path);
    return group && owner;
  }

  notices(): string[] {
    return [...this.#lost].map(([what, paths]) => `Could not keep ${what} of ${namePaths(paths)}.`);
  }

  #lose(what: string, path: string): void {
    const paths = this.#lost.get(what) ?? [];
    this.#lost.set(what, paths);
    paths.push(path);
  }

  #set(fd: number, name: string, value: Uint8Array): boolean {
    try {
      return permitted(() => this.#state.disk.setAttribute(fd, name, value));
    } catch (error) {
      // How a security module refuses a label.
      if (codeOf(error) === "EACCES") return false;
      throw error;
    }
  }

  #read(fd: number): Map<string, Uint8Array> {
    try {
      return this.#state.disk.attributes(fd);
    } catch (error) {
      if (isUnsupported(error)) return new Map();
      throw error;
    }
  }
}

/** False if this user or this file system may not do it. A failing disk is still an error. */
export function permitted(call: () => void): boolean {
  try {
    call();
    return true;
  } catch (error) {
    if (isUnsupported(error)) return false;
    throw error;
  }
}
