import { isSameState } from "../../model/canonical.js";
import type { Transition, TypedState } from "../../model/change.js";
import type { LeftOut, LeftOutReason } from "../../model/command.js";
import type { Pausable } from "../../pacer.js";
import { childOf, comparePaths, foldersAbove, parentOf } from "../../paths.js";
import type { Layer } from "../../tree/index.js";
import { readEntries } from "../../tree/index.js";
import { DiskNow, isSameStamp, stateAt } from "../view/disk-now.js";
import { guessMoves, halfOf, type MoveHalf } from "./moves.js";
import type { CommandWrites } from "./writes.js";

type Node = TypedState | null;

/** What of a command's writes can be laid over the disk and the draft as they are now, overwriting nobody's work. */
export class LandingPlan {
  readonly transitions = new Map<string, Transition>();
  readonly leftOut: Map<string, LeftOutReason>;
  readonly #disk: DiskNow;
  readonly #sources: MoveHalf[] = [];
  readonly #targets: MoveHalf[] = [];

  private constructor(
    private readonly writes: CommandWrites,
    private readonly draft: Layer<TypedState>,
  ) {
    this.leftOut = new Map(writes.refused);
    this.#disk = new DiskNow(writes.scan.root);
  }

  /** `draft` is the newest version, which a racing step may have moved on from the one that the command saw. */
  static *plan(writes: CommandWrites, draft: Layer<TypedState>): Pausable<LandingPlan> {
    const plan = new LandingPlan(writes, draft);
    for (const [path, after] of writes.afters) yield* plan.#compare(path, after);
    const moves = guessMoves(plan.#sources, plan.#targets);
    // Leaving one path out can strand its folder, its entries or the other half of its move.
    for (let count = -1; count !== plan.leftOut.size; ) {
      count = plan.leftOut.size;
      for (const ends of moves) {
        if (ends.some((path) => plan.leftOut.has(path))) for (const path of ends) plan.#leave(path, "move");
      }
      yield* plan.#fitTogether();
    }
    return plan;
  }

  /** For a command whose draft has ended. */
  leaveAllOut(): this {
    for (const path of [...this.transitions.keys()]) this.#leave(path, "ended");
    return this;
  }

  /** What is left out, with a protected folder standing for all that is in it. */
  get named(): LeftOut[] {
    const isImplied = (path: string) =>
      [...foldersAbove(path)].some((above) => this.leftOut.get(above) === "protected");
    return [...this.leftOut].filter(([path]) => !isImplied(path)).map(([path, reason]) => ({ path, reason }));
  }

  *#compare(path: string, after: Node): Pausable<void> {
    yield;
    const { scan, draft: seenDraft, mtimes } = this.writes;
    const isContent = (node: Node | undefined): node is TypedState => !!node && node.type !== "directory";
    if (this.leftOut.has(path)) {
      if (isContent(after)) this.#targets.push(halfOf(path, after, mtimes.get(path), true));
      return;
    }
    const [then, now] = [seenDraft.get(path), this.draft.get(path)];
    const isCovered = [...foldersAbove(path)].some(
      (above) => ![undefined, "directory"].includes(typeIn(seenDraft, above) as string),
    );
    const seenStamp = isCovered ? undefined : scan.stamps.get(path);
    const stamp = now === undefined ? this.#disk.stamp(path) : undefined;
    const before = now !== undefined ? now : stamp ? yield* stateAt(`${scan.root}/${path}`, stamp) : null;
    if (before !== undefined && isSameState(before, after)) return;
    // The stamp is taken again, since the file may have been written while it was read.
    const isAsSeen =
      then !== undefined
        ? before !== undefined && isSameState(then, before)
        : now === undefined && isSameStamp(seenStamp, this.#disk.stamp(path));

    const old = then !== undefined ? then : isAsSeen ? before : undefined;
    if (isContent(old)) this.#sources.push(halfOf(path, old, seenStamp?.mtimeMs, !after));
    else if (seenStamp && seenStamp.type !== "directory")
      this.#sources.push({ ...seenStamp, path, digest: undefined, isAlone: !after });
    if (isContent(after)) this.#targets.push(halfOf(path, after, mtimes.get(path), !old && !seenStamp));

    if (!isAsSeen) this.leftOut.set(path, "changed");
    else if (before === undefined) this.leftOut.set(path, "special");
    else this.transitions.set(path, { path, before, after });
  }

  #leave(path: string, reason: LeftOutReason): void {
    if (this.transitions.delete(path)) this.leftOut.set(path, reason);
  }

  *#fitTogether(): Pausable<void> {
    const ordered = [...this.transitions.values()].sort((a, b) => comparePaths(a.path, b.path));
    for (const { path, before, after } of ordered.toReversed()) {
      yield;
      if (before?.type !== "directory" || after?.type === "directory" || this.#endsEmpty(path)) continue;
      // A folder stays for the sake of what stays in it.
      if (after) this.#leave(path, "blocked");
      else this.transitions.delete(path);
    }
    for (const { path, after } of ordered) {
      yield;
      if (after && this.transitions.has(path) && !this.#ensureFolder(parentOf(path)))
        this.#leave(path, "blocked");
    }
  }

  /** The type at `path` once the transitions are applied. */
  #typeAt(path: string): string | null {
    const planned = this.transitions.get(path);
    if (planned) return planned.after?.type ?? null;
    const own = typeIn(this.draft, path);
    return own === undefined ? (this.#disk.stamp(path)?.type ?? null) : own;
  }

  #endsEmpty(folder: string): boolean {
    try {
      const onDisk = this.#disk.isFolder(folder) ? readEntries(`${this.#disk.root}/${folder}`) : [];
      if (onDisk.some(({ unnameable }) => unnameable)) return false;
      const names = [...onDisk.map(({ name }) => name), ...this.draft.namesIn(folder)];
      return names.every((name) => this.#typeAt(childOf(folder, name)) === null);
    } catch {
      return false;
    }
  }

  #ensureFolder(path: string): boolean {
    const type = path === "" ? "directory" : this.#typeAt(path);
    const after = this.writes.ignoredFolders.get(path);
    if (type !== null || !after || !this.#ensureFolder(parentOf(path))) return type === "directory";
    this.transitions.set(path, { path, before: this.transitions.get(path)?.before ?? null, after });
    return true;
  }
}

/** Null where the draft removes the path, and undefined where it leaves it to the disk. */
function typeIn(draft: Layer<TypedState>, path: string): string | null | undefined {
  const node = draft.get(path);
  return node === null ? null : node?.type;
}
