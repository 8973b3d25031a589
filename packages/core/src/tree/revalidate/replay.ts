// Makes the same edits on today's disk: the heart of a rebase, and of an undo over later edits.
import { digestOf } from "../../digest.js";
import { compileProtection } from "../../glob/protection.js";
import { MAX_MERGED_BYTES } from "../../limits.js";
import { canonicalDiff, isSameState, transitionsOf } from "../../model/canonical.js";
import type { Change, Move, Transition, TypedState } from "../../model/change.js";
import { ContentWriter } from "../../model/content.js";
import { childOf, comparePaths, parentOf } from "../../paths.js";
import { mergeText, mergeValues } from "../../text/merge.js";
import type { DiskNode } from "../disk/disk-node.js";
import { stateOf } from "../extract.js";
import type { ContentLoader } from "../overlay.js";
import { servesAs } from "./find-stale.js";
import type { Inspection } from "./inspection.js";

export interface ReplayRequest {
  changes: readonly Change[];
  moves: readonly Move[];
  /** For content that is kept nowhere but in the workspace: where it was. */
  origins: Record<string, string>;
  /** What to do where both sides changed a path, and about a new entry in a folder that is to go. */
  onOverlap: "merge" | "overwrite";
  onNewEntry: "conflict" | "keep";
}

export interface Replayed {
  /** From today's disk. Meaningless if there are conflicts. */
  changes: Change[];
  content: ContentWriter;
  conflicts: string[];
  /** Paths at which the disk had moved on, and whose edits were merged or overwritten. */
  reconciled: string[];
}

export function replay(disk: Inspection, request: ReplayRequest, load: ContentLoader): Replayed {
  return new Replay(disk.afresh(), request, load).run();
}

class Replay {
  readonly #wanted: Map<string, Transition>;
  readonly #result = new Map<string, Transition>();
  readonly #content = new ContentWriter();
  readonly #reconciled = new Set<string>();
  readonly #isProtected: (path: string) => boolean;

  constructor(
    /** Its stale paths are the conflicts. */
    private readonly disk: Inspection,
    private readonly request: ReplayRequest,
    private readonly load: ContentLoader,
  ) {
    this.#wanted = new Map(transitionsOf(request.changes).map((it) => [it.path, it]));
    this.#isProtected = compileProtection(disk.workspace.protection).covers;
  }

  run(): Replayed {
    const { disk, request } = this;
    if (request.onOverlap === "merge") {
      const renames = request.changes.flatMap(({ from, path }) => (from ? { from, to: path } : []));
      for (const move of [...renames, ...request.moves])
        disk.examine(move.from, () => this.#followMove(move));
    }
    for (const wanted of this.#wanted.values()) disk.examine(wanted.path, () => this.#reconcile(wanted));
    // Inner folders first, since one that has to stay keeps those round it.
    for (const path of [...this.#result.keys()].sort(comparePaths).reverse())
      disk.examine(path, () => this.#emptyFolder(path, request.onNewEntry === "keep"));
    for (const { path, after } of [...this.#result.values()])
      if (after) disk.examine(path, () => this.#requireFolder(parentOf(path), path));
    return {
      changes: canonicalDiff([...this.#result.values()]),
      content: this.#content,
      conflicts: [...disk.stale].sort(comparePaths),
      reconciled: [...this.#reconciled],
    };
  }

  /** An edit to a file that is being moved goes with it. */
  #followMove({ from, to }: Move): void {
    const [source, target] = [this.#wanted.get(from), this.#wanted.get(to)];
    const node = this.disk.snapshot.node(from);
    if (!source?.before || !target?.after || isSameState(stateOf(node), source.before)) return;
    if (isSameState(stateOf(this.disk.snapshot.node(to)), target.after) && !node) return;
    const after = node && this.#merge(source.before, target.after, node);
    if (!after) this.disk.stale.add(from);
    this.#wanted.set(from, { ...source, before: stateOf(node) });
    this.#wanted.set(to, { ...target, after: after ?? null });
    this.#reconciled.add(from);
  }

  #reconcile(wanted: Transition): void {
    const { path, before, after } = wanted;
    const { snapshot, workspace, stale } = this.disk;
    const node = snapshot.node(path);
    const now = stateOf(node);
    const isUntouched = isSameState(now, before);
    const isFolderInPlace = node && !before && servesAs(node, wanted, workspace);
    if (!isUntouched && !isFolderInPlace) this.#reconciled.add(path);
    const isDone = isFolderInPlace || isSameState(now, after);
    // A change of mode does not save a file from its deletion.
    const isRemovable = !after && now?.type === before?.type && now?.state.digest === before?.state.digest;

    if (node?.type === "other" || (!node && !this.disk.isFree(path, this.#wanted))) stale.add(path);
    else if (isDone) return;
    else if (isUntouched || isRemovable || this.request.onOverlap === "overwrite")
      this.#set(path, this.#available(wanted));
    else {
      const merged = before && after && node && this.#merge(before, after, node);
      if (merged) this.#set(path, merged);
      else stale.add(path);
    }
  }

  /** A copy holds no content, so if its original has changed it becomes a copy of what is there now. */
  #available({ path, after }: Transition): TypedState | null {
    const origin = after?.state.digest ? this.request.origins[after.state.digest] : undefined;
    if (!after || origin === undefined || this.#content.has(after.state.digest ?? "")) return after;
    const node = this.#isProtected(origin) ? null : this.disk.snapshot.node(origin);
    if (node?.type === "file") return this.#withContentOf(node, after.state.mode);
    this.disk.stale.add(path);
    return after;
  }

  /** Undefined if the two sides cannot both be kept. */
  #merge(base: TypedState, ours: TypedState, theirs: DiskNode): TypedState | undefined {
    const { type } = base;
    const mode = mergeValues(base.state.mode, ours.state.mode, theirs.mode);
    if (type !== ours.type || type !== theirs.type || type === "symlink" || mode === undefined)
      return undefined;
    if (!base.state.digest || !ours.state.digest) return { type, state: { ...ours.state, mode } };
    if (this.#isProtected(theirs.path)) return undefined;

    const canMerge = Math.max(base.state.size, ours.state.size, theirs.size) <= MAX_MERGED_BYTES;
    // Read before it is hashed, so that both are of one version.
    const current = canMerge ? theirs.bytes : undefined;
    const digest = mergeValues(base.state.digest, ours.state.digest, theirs.digest);
    if (digest === theirs.digest) return this.#withContentOf(theirs, mode);
    if (digest) return { type, state: { ...ours.state, mode } };

    const read = (digest: string) => this.load(theirs.path, digest).bytes;
    const bytes = current && mergeText(read(base.state.digest), read(ours.state.digest), current);
    if (!bytes) return undefined;
    const merged = { digest: digestOf(bytes), bytes };
    this.#content.addBytes(merged);
    this.#content.addBytes({ digest: theirs.digest, bytes: current }, merged);
    return { type, state: { digest: merged.digest, size: bytes.length, mode } };
  }

  #withContentOf(node: DiskNode, mode: number): TypedState {
    this.#content.addLocation(node.digest, { path: node.path });
    return { type: "file", state: { digest: node.digest, size: node.size, mode } };
  }

  #set(path: string, after: TypedState | null): void {
    const node = this.disk.snapshot.node(path);
    if (node?.type === "symlink") this.#content.addBytes(node);
    this.#result.set(path, { path, before: stateOf(node), after });
  }

  /** Deals with what is left in a folder that is to go. One that only had to be removed may stay for it. */
  #emptyFolder(folder: string, mayStay: boolean): void {
    const { before, after } = this.#result.get(folder) ?? {};
    if (before?.type !== "directory" || after?.type === "directory") return;
    const left = (this.disk.snapshot.node(folder)?.entries ?? [])
      .map((entry) => ({ ...entry, path: childOf(folder, entry.name) }))
      .filter(({ path }) => this.#result.get(path)?.after !== null && !this.disk.stale.has(path));
    if (left.length > 0 && !after && mayStay) return void this.#result.delete(folder);
    for (const { path, type, unnameable } of left) {
      const mayGo = this.request.onOverlap === "overwrite" && type !== "other" && !unnameable;
      if (mayGo && !this.#isProtected(path)) {
        this.#reconciled.add(path);
        this.#set(path, null);
        this.#emptyFolder(path, false);
      } else this.disk.stale.add(path);
    }
  }

  #requireFolder(folder: string, needer: string): void {
    const planned = this.#result.get(folder);
    const type = planned ? planned.after?.type : this.disk.snapshot.node(folder)?.type;
    if (type === "directory" || this.disk.stale.has(folder)) return;
    if (this.request.onOverlap === "merge" || type === "other") return void this.disk.stale.add(needer);
    const mode = 0o777 & ~this.disk.workspace.umask;
    this.#reconciled.add(folder);
    this.#set(folder, { type: "directory", state: { digest: null, size: 0, mode } });
    this.#requireFolder(parentOf(folder), needer);
  }
}
