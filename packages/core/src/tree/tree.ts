import { free } from "../free.js";
import { Activity, type Meter } from "../meter/meter.js";
import type { NodeType } from "../model/change.js";
import type { Finder, Match } from "../model/functions.js";
import type { Phrases } from "../model/notation.js";
import type { Pieces } from "../model/pieces.js";
import type { GlobQuery, SearchQuery } from "../model/query.js";
import type { ReadSet } from "../model/read-set.js";
import { childOf, nameOf, parentOf } from "../paths.js";
import { relativeTo } from "./absolute.js";
import { createState, type TreeOptions } from "./create-state.js";
import { DiskNode } from "./disk/disk-node.js";
import type { Entry } from "./disk/entries.js";
import { FileError } from "./disk/file-error.js";
import { extractChanges, type SeenFile, seenFiles, type TreeChanges } from "./extract.js";
import { checkMovable, list, subtree } from "./listing.js";
import { checkLength, notFound } from "./names.js";
import { modeOfNew } from "./new-modes.js";
import { TreeNode } from "./node.js";
import type { Notices } from "./notices.js";
import { OverlayEntry } from "./overlay-entry.js";
import { Refused, type ResolveOptions, type Route, refuse, resolve } from "./resolve.js";
import type { TreeState, WorkspaceSpec } from "./state.js";
import { countFiles } from "./walk/count-files.js";
import { glob } from "./walk/glob.js";
import { search } from "./walk/search.js";

/** Where a path leads, and what is there. */
export interface Place extends Route {
  node: TreeNode | null;
}

export type ExistingPlace = Place & { node: TreeNode };

const isSuperuser = (): boolean => (process.geteuid?.() ?? 0) === 0;

/**
 * The workspace as one run sees it: the disk, any draft over that, and the run's own changes over both. It never
 * writes to the disk. Whatever it answers from the disk goes into `readSet()`, so no caller has to remember to.
 */
export class Tree {
  readonly workspace: WorkspaceSpec;
  readonly meter: Meter;
  readonly notices: Notices;
  /** Spells a call or an option in the program's language, for an error's advice. */
  readonly say: Phrases;
  readonly #state: TreeState;
  /** Folders and files that this user is known to be allowed to change. */
  readonly #writable = new Set<string>();
  /** From `create`, with the mode that was asked for. */
  readonly #unplaced = new Set<OverlayEntry>();

  constructor(workspace: WorkspaceSpec, options: TreeOptions) {
    this.#state = createState(workspace, options);
    this.workspace = workspace;
    this.meter = options.meter;
    this.notices = this.#state.notices;
    this.say = this.notices.say;
  }

  /** Follows a program's path as the kernel would. It throws for what is protected or outside. */
  resolve(given: string, options: Omit<ResolveOptions, "quiet">): Place {
    const { path, node, ending, aliases, missing } = resolve(this.#state, given, options);
    return {
      given,
      path,
      ending,
      aliases,
      missing,
      node: node && new TreeNode(this.#state, path, node, aliases),
    };
  }

  /** Like `resolve`, for a path that must exist. */
  existing(given: string, { follow, look }: Pick<ResolveOptions, "follow" | "look">): ExistingPlace {
    const place = this.resolve(given, { follow, look, question: "type" });
    const { node } = place;
    if (!node) throw this.notFound(place);
    if (place.ending === "/" && node.type !== "directory") throw new FileError("ENOTDIR", given);
    return place as ExistingPlace;
  }

  /** Whether following `given` would be refused. Asking is no offence, so a listing can pass such a link by. */
  leadsAway(given: string): boolean {
    try {
      resolve(this.#state, given, { follow: true, quiet: true });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (!(error instanceof Refused)) return false;
      this.notices.add("linkOut", given);
      const link = resolve(this.#state, given, { follow: false, look: true }).node;
      if (link?.type === "symlink") this.#state.recorder.sawContent(link);
      return true;
    }
    return false;
  }

  /** ENOENT, with the name that was probably meant. */
  notFound({ given, path }: Place): FileError {
    return notFound(this.#state, given, path);
  }

  /** An absolute path of the program's as a relative one, or undefined if it does not start at the workspace. */
  relative(path: string): string | undefined {
    return relativeTo(this.#state, path);
  }

  /** Sorted. Leaves out protected entries with a notice, or with `whole` refuses a folder that has one. */
  list(folder: ExistingPlace, { whole = false } = {}): Entry[] {
    for (const entry of whole ? this.#state.overlay.entries(folder.path) : [])
      checkMovable(this.#state, childOf(folder.path, entry.name), entry);
    return list(this.#state, folder.path);
  }

  /** Protected entries count. */
  isEmpty(folder: ExistingPlace): boolean {
    list(this.#state, folder.path);
    return this.#state.overlay.entries(folder.path).length === 0;
  }

  /** `top` and everything below it, each folder before its entries. Links are not followed. */
  subtree(top: ExistingPlace): ExistingPlace[] {
    return subtree(this.#state, top.path).map(([path, node]) => {
      if (path === top.path) return top;
      const aliases = aliasesBelow(top, path.slice(top.path.length));
      return placeAt(path, aliases, new TreeNode(this.#state, path, node, aliases));
    });
  }

  /** Where `item`, which is in the subtree at `from`, would be if that subtree were at `to`. */
  relocate(item: Place, from: Place, to: Place): Place {
    if (item.path === from.path) return to;
    const { overlay, protection, recorder } = this.#state;
    const suffix = item.path.slice(from.path.length);
    const path = to.path + suffix;
    if (protection.coversEntry(path, nameOf(path))) refuse(this.#state, "protected-path", path);
    checkLength(this.#state, path);
    // Below a new folder nothing is in the way, and the change that is made there says so.
    const node = to.node && overlay.node(path);
    if (to.node) recorder.sawType(path, node);
    return placeAt(path, aliasesBelow(to, suffix), node && new TreeNode(this.#state, path, node));
  }

  glob(query: GlobQuery, limit: number): string[] {
    return glob(this.#state, query, limit);
  }

  search(query: SearchQuery, limit: number, find?: Finder): Match[] {
    return search(this.#state, query, limit, find);
  }

  /** What this user could not write directly, a commit must not replace, so the preview refuses it. */
  checkWritable(path: string): void {
    const node = this.#state.overlay.node(path);
    if (node instanceof OverlayEntry) {
      if ((node.mode & 0o200) === 0 && !isSuperuser())
        throw new FileError("EACCES", path, "It is read-only.");
    } else if (node instanceof DiskNode && !this.#writable.has(path)) {
      node.checkWritable();
      this.#writable.add(path);
    }
  }

  /** Throws if nothing could be put at `place`. Every call checks first, so that a failed one changes nothing. */
  checkPlace({ path, missing }: Place): void {
    checkLength(this.#state, path);
    this.checkWritable(parentOf(missing[0] ?? path));
  }

  /** Something new, for `put`. The umask or the default ACL of where it is put applies to `mode`. */
  create(type: NodeType, content?: Buffer, mode = type === "file" ? 0o666 : 0o777): OverlayEntry {
    if (type === "symlink") return new OverlayEntry(type, 0o777, content);
    if (content) this.meter.write(content.length);
    const entry = new OverlayEntry(type, mode & (type === "file" ? 0o7777 : 0o777), content);
    this.#unplaced.add(entry);
    return entry;
  }

  /** Puts `entry` at `place`, or with null removes what is there, after making the folders that are missing. */
  put({ path, missing, aliases }: Place, entry: OverlayEntry | null): void {
    const { overlay, recorder } = this.#state;
    for (const folder of missing) this.#set(folder, this.create("directory"));
    for (const name of aliases) recorder.changedThrough(path, name);
    if (entry) this.#set(path, entry);
    else overlay.set(path, null);
  }

  /** If `change` throws, none of what it put is left. It may list folders, but not glob or search. */
  atomically<T>(change: () => T): T {
    const { overlay, recorder } = this.#state;
    const walks = recorder.walkCount;
    return overlay.atomically(change, () => {
      // These were made over entries that are gone again, so the same folders are listed as they are now.
      for (const { query } of recorder.takeWalksAfter(walks))
        if (query.kind === "list" && overlay.node(query.folder)?.type === "directory")
          list(this.#state, query.folder);
    });
  }

  /** The run's own changes, with their content. Undefined if it made none. */
  changes(): TreeChanges | undefined {
    return this.meter.doing(Activity.hashing, () => extractChanges(this.#state));
  }

  readSet(): ReadSet {
    return this.#state.recorder.readSet(this.workspace.protection);
  }

  seenFiles(): SeenFile[] {
    return seenFiles(this.#state);
  }

  /** Paths whose content reached the program. */
  exposed(): string[] {
    return [...this.#state.recorder.exposed];
  }

  /** For the policy, not for a program: the files on disk, counted no further than `enough`. */
  countFiles(enough: number): number {
    return countFiles(this.#state, enough);
  }

  /** Frees the large files that were loaded, but for those that `kept` are views of. The tree is of no use after. */
  dispose(kept: Pieces = []): void {
    const inUse = new Set(kept.map(({ buffer }) => buffer));
    free(this.#state.overlay.snapshot.largeBuffers().filter((buffer) => !inUse.has(buffer)));
  }

  #set(path: string, entry: OverlayEntry): void {
    const { overlay, recorder } = this.#state;
    const removed = entry.type === "directory" ? overlay.base?.layer : undefined;
    // A folder that an earlier step removed drops out of the diff when it is made again, but was still emptied.
    if (removed?.get(path) !== undefined && overlay.original(path)?.type !== "directory") {
      if (overlay.snapshot.node(path)?.type === "directory")
        recorder.sawWholeFolder(path, [...removed.namesIn(path)]);
    }
    const isNew = this.#unplaced.delete(entry);
    overlay.set(path, isNew ? OverlayEntry.of(entry, modeOfNew(this.#state, path, entry.mode)) : entry);
  }
}

function aliasesBelow(folder: Place, suffix: string): string[] {
  return folder.aliases.map((alias) => alias + suffix);
}

/** Places are spelled out, since a spread is slow and one is made for each file. */
function placeAt<Node extends TreeNode | null>(
  path: string,
  aliases: string[],
  node: Node,
): Place & { node: Node } {
  return { given: path, path, ending: "name", aliases, missing: [], node };
}
