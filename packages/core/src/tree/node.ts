import type { EntryType } from "../model/change.js";
import type { FileStatus } from "../model/sandbox.js";
import { type DecodedText, decodeText } from "../text/encoding.js";
import { appended } from "./disk/appended.js";
import { DiskNode } from "./disk/disk-node.js";
import { lineRange } from "./line-range.js";
import { basisOf, OverlayEntry, originalOf, type RawNode, sourceOf } from "./overlay-entry.js";
import type { TreeState } from "./state.js";

/**
 * What is at a path of a tree. Every way to learn about it records the answer, and no more than the answer.
 * The methods that give an `OverlayEntry` change nothing: pass the entry to `Tree.put`.
 */
export class TreeNode {
  /** Recorded when the node was found. */
  readonly type: EntryType;
  readonly #tree: TreeState;
  readonly #path: string;
  readonly #node: RawNode;
  readonly #aliases: readonly string[];

  constructor(tree: TreeState, path: string, node: RawNode, aliases: readonly string[] = []) {
    this.type = node.type;
    this.#tree = tree;
    this.#path = path;
    this.#node = node;
    this.#aliases = aliases;
  }

  status(): FileStatus {
    const { type, size, mode } = this.#node;
    this.#tree.recorder.sawStatus(this.#node);
    return { type, size, mode };
  }

  /** In milliseconds. The one answer that is not recorded, since a `touch` is no conflict. */
  modifiedAt(): number {
    return sourceOf(this.#node)?.stats.mtimeMs ?? Date.now();
  }

  belongsToAnotherUser(): boolean {
    const user = process.geteuid?.() ?? 0;
    return this.#node instanceof DiskNode && user !== 0 && this.#node.stats.uid !== user;
  }

  linkTarget(): string {
    this.#tree.recorder.sawContent(this.#node);
    return this.#node.bytes.toString();
  }

  /** Do not change the result. */
  bytes(): Buffer {
    const bytes = this.#read();
    this.#tree.recorder.sawWhole(this.#node);
    return bytes;
  }

  /** Lines `from` to `to`, counted from 1, or null for a binary file. The run depends on those lines alone. */
  lines(from: number, to: number | null): DecodedText | null {
    if (from === 1 && to === null) return decodeText(this.bytes());
    const { overlay, recorder } = this.#tree;
    this.#exposeAliases();
    const range = lineRange(this.#node, from, to, overlay.snapshot.disk);
    if (range) recorder.sawLines(this.#node, from, to, range.text, range.isAll);
    else recorder.sawContent(this.#node);
    return range;
  }

  /** `verify` throws unless the content is what the program says. The program then knows the file. */
  expect(verify: (bytes: Buffer) => void): void {
    this.#exposingOnError(() => verify(this.#load()));
    this.#tree.recorder.sawWhole(this.#node);
  }

  /** The file with content that `edit` makes from the old, or undefined if that leaves it as it is. */
  edited(edit: (bytes: Buffer) => Buffer | undefined): OverlayEntry | undefined {
    const old = this.#load();
    this.#exposeAliases();
    this.#tree.recorder.usedInPlace(this.#path, this.#node);
    const bytes = this.#exposingOnError(() => edit(old));
    return bytes && this.#editedTo(bytes);
  }

  /** The file with more at its end. The old content only shapes the new, which the change's `before` guards. */
  extended(tailFor: (head: Buffer) => Uint8Array): OverlayEntry {
    const head = this.#load();
    const tail = this.#exposingOnError(() => tailFor(head));
    return this.#editedTo(appended(head, tail));
  }

  /** The file with new content that owes nothing to the old but its style, such as its line endings. */
  replaced(content: Buffer | ((old: Buffer) => Buffer)): OverlayEntry {
    const bytes = Buffer.isBuffer(content) ? content : this.#exposingOnError(() => content(this.#load()));
    this.#tree.meter.write(bytes.length);
    return new OverlayEntry("file", this.#node.mode, bytes);
  }

  withMode(mode: number): OverlayEntry {
    if (this.type === "file") this.#tree.recorder.usedInPlace(this.#path, this.#node);
    return OverlayEntry.of(this.#node, mode);
  }

  /** For another path. It holds no content. */
  moved(): OverlayEntry {
    if (this.type !== "directory") this.#tree.recorder.sawContent(this.#node);
    return OverlayEntry.of(this.#node);
  }

  copied(): OverlayEntry {
    if (this.type === "file") this.#tree.meter.write(this.#node.size);
    this.#exposeAliases();
    this.#tree.recorder.sawMode(this.#node);
    return this.moved();
  }

  #read(): Buffer {
    this.#exposeAliases();
    this.#tree.meter.read(this.#node.size);
    return this.#node.bytes;
  }

  /** Content that the host needs for an edit. Only its first load counts against the read budget. */
  #load(): Buffer {
    const source = originalOf(this.#node);
    if (source && !source.loaded) this.#tree.meter.read(source.size);
    return this.#node.bytes;
  }

  /** After a file's first edit, only its growth counts against the budget. */
  #editedTo(bytes: Buffer): OverlayEntry {
    const node = this.#node;
    this.#tree.meter.write(originalOf(node) ? bytes.length : Math.max(0, bytes.length - node.size));
    return new OverlayEntry("file", node.mode, bytes, basisOf(node));
  }

  #exposeAliases(): void {
    for (const alias of this.#aliases) this.#tree.recorder.exposed.add(alias);
  }

  /** An error's message may quote the file. */
  #exposingOnError<T>(use: () => T): T {
    try {
      return use();
    } catch (error) {
      this.#tree.recorder.sawContent(this.#node);
      throw error;
    }
  }
}
