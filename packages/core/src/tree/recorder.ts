import { digestOf } from "../digest.js";
import type { ProtectionSpec } from "../glob/protection.js";
import { MAX_UNDIGESTED_BYTES } from "../limits.js";
import type { PathRead, ReadSet, Shape, WalkRead } from "../model/read-set.js";
import { foldersAbove } from "../paths.js";
import { decodeText } from "../text/encoding.js";
import { DiskNode } from "./disk/disk-node.js";
import type { Overlay } from "./overlay.js";
import { basisOf, type Original, type RawNode } from "./overlay-entry.js";

/** What a program asks about a path: whether anything is there, or what. */
export type Question = "exists" | "type";

const constant =
  <T>(value: T) =>
  () =>
    value;

/**
 * Builds a run's read set: the answers that came from the disk, each at the grain at which it was given.
 * Digests are made only at the end, and only if someone asks, since most runs just read.
 */
export class Recorder {
  /** Paths whose content reached the program or the diff, and the links that led to them. */
  readonly exposed = new Set<string>();
  /** Files that the program read whole or gave `expected` for, and so may replace knowingly. */
  readonly known = new Set<Original>();
  /** From a changed path to the names by which links led there. */
  readonly aliases = new Map<string, Set<string>>();
  readonly #paths = new Map<string, PathRead>();
  readonly #contents = new Set<DiskNode>();
  readonly #wholeFolders = new Map<string, readonly string[]>();
  readonly #missingParents = new Set<string>();
  readonly #walks: (() => WalkRead)[] = [];
  #room = MAX_UNDIGESTED_BYTES;

  constructor(private readonly overlay: Overlay) {}

  /** The program learned what is at `path`, or only whether anything is. */
  sawType(path: string, node: RawNode | null, question: Question = "type"): void {
    if (!node) this.sawNothing(path, path, question);
    else if (this.#isFromDisk(path)) this.#saw(path, question === "exists" ? "present" : node.type);
  }

  /** The program found nothing at `path`, because the way there ends at `end`. */
  sawNothing(path: string, end: string, question: Question): void {
    if (!this.#isFromDisk(end)) return;
    // Below a folder that takes the place of a file or a link, absence follows from the diff.
    for (const folder of foldersAbove(end)) {
      const type = this.overlay.snapshot.node(folder)?.type;
      if (type === "directory") break;
      if (type) return;
    }
    this.#saw(path, question === "exists" ? "unreachable" : "absent");
  }

  /** A folder could not be made for want of `path`. That is how `mkdir -p` finds its way, if it then makes `path`. */
  sawNoParent(path: string): void {
    if (this.#isFromDisk(path)) this.#missingParents.add(path);
  }

  sawStatus(node: RawNode): void {
    if (node instanceof DiskNode) Object.assign(this.#readOf(node), { size: node.size, mode: node.mode });
    else if (node.basis instanceof DiskNode) this.#contents.add(node.basis);
  }

  sawMode(node: RawNode): void {
    if (node instanceof DiskNode) this.#readOf(node).mode = node.mode;
  }

  /** The run depends on every byte of a file, or on a link's target. An edited file still holds its original's. */
  sawContent(node: RawNode): void {
    const source = basisOf(node);
    if (!(source instanceof DiskNode)) return;
    this.#contents.add(source);
    if (source.type === "file") this.exposed.add(source.path);
  }

  /** The host uses a file's content where it is, and does not hand it to the program. */
  usedInPlace(path: string, node: RawNode): void {
    const source = basisOf(node);
    if (source instanceof DiskNode && source.path === path) this.#contents.add(source);
    else this.sawContent(node);
  }

  sawWhole(node: RawNode): void {
    this.sawContent(node);
    this.#know(node);
  }

  sawLines(node: RawNode, from: number, to: number | null, text: string, isAll: boolean): void {
    if (isAll) this.#know(node);
    if (!(node instanceof DiskNode)) {
      this.sawContent(node);
      return;
    }
    this.exposed.add(node.path);
    const read = this.#readOf(node);
    read.lines ??= [];
    read.lines.push({ from, to, digest: digestOf(text) });
  }

  /** The run took the folder on disk to hold nothing but `names`. */
  sawWholeFolder(path: string, names: readonly string[]): void {
    if (!this.#wholeFolders.has(path)) this.#wholeFolders.set(path, names);
  }

  /** `describe` keeps `heldBytes` alive, so it waits for the end only while there is room. */
  walked(describe: () => WalkRead, heldBytes = 0): void {
    if (heldBytes > this.#room) this.#walks.push(constant(describe()));
    else {
      this.#room -= heldBytes;
      this.#walks.push(describe);
    }
  }

  get walkCount(): number {
    return this.#walks.length;
  }

  takeWalksAfter(count: number): WalkRead[] {
    return this.#walks.splice(count).map((describe) => describe());
  }

  changedThrough(path: string, name: string): void {
    this.aliases.set(path, (this.aliases.get(path) ?? new Set<string>()).add(name));
  }

  readSet(protection: ProtectionSpec): ReadSet {
    for (const node of this.#contents) this.#readOf(node).digest = node.digest;
    for (const path of this.#missingParents) if (!this.overlay.covers(path)) this.sawType(path, null);
    const walks = this.#walks.map((describe) => describe());
    return {
      paths: [...this.#paths.values()],
      // A folder that ends up removed is in the diff, with all that it held.
      emptied: [...this.#wholeFolders]
        .filter(([path]) => this.overlay.node(path)?.type === "directory")
        .map(([path, names]) => ({ path, names: [...names] })),
      shapes: this.#shapes(walks.map(({ shapes }) => shapes)),
      walks,
      protection,
    };
  }

  /** The overlay's history up to the last of the walks, which ran after `counts` of its shapes. */
  #shapes(counts: readonly number[]): Shape[] {
    return this.overlay.shapes.slice(0, counts.at(-1) ?? 0).map(([path, type, content]): Shape => {
      if (!content) return [path, type];
      return [path, type, type === "symlink" ? `${content.bytes}` : (decodeText(content.bytes)?.text ?? "")];
    });
  }

  #isFromDisk(path: string): boolean {
    return path !== "" && !this.overlay.covers(path);
  }

  #saw(path: string, type: PathRead["type"]): void {
    const read = this.#paths.get(path);
    if (!read) this.#paths.set(path, { path, type });
    else if (read.type === "present" || read.type === "unreachable") read.type = type;
  }

  #know(node: RawNode): void {
    const basis = basisOf(node);
    if (basis) this.known.add(basis);
  }

  #readOf({ path, type }: DiskNode): PathRead {
    const read = this.#paths.get(path) ?? { path, type };
    read.type = type;
    this.#paths.set(path, read);
    return read;
  }
}
