import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { foldedPatterns } from "../../glob/globs.js";
import { STATE_FOLDER } from "../../glob/protected-files.js";
import { compileProtection, type Protection, type ProtectionSpec } from "../../glob/protection.js";
import { matchTokens, mayMatchBelow, type Token } from "../../glob/sequence.js";
import { foldSegments } from "../../glob/spelling.js";
import { COARSE_FILE_CLOCK_MS, FINE_FILE_CLOCK_MS } from "../../limits.js";
import { Pacer, type Pausable } from "../../pacer.js";
import { childOf, nameOf, parentOf } from "../../paths.js";
import { type Entry, readEntries } from "../../tree/index.js";
import { invalidArgument } from "../../validate.js";
import { isSameStamp, type Stamp, stampAt } from "./disk-now.js";
import { ScratchRules } from "./scratch-rules.js";

const VIRTUAL_ENVIRONMENT = /^\.?(venv|env|virtualenv)\b/i;

/**
 * The real workspace just before a command: what to hide, what is scratch, and a stamp for every other path.
 * Dependency folders are not entered, unless one of the host's own patterns could match there.
 */
export class WorkspaceScan {
  /** Protected paths, none inside another. */
  readonly hidden: string[] = [];
  readonly stamps = new Map<string, Stamp>();
  /** The names in each folder whose entries have stamps. */
  readonly names = new Map<string, string[]>();
  readonly scratch: ScratchRules;
  readonly protection: Protection;
  readonly #hostPatterns: Token[][];

  private constructor(
    readonly root: string,
    private readonly spec: ProtectionSpec,
    private readonly keep: readonly string[],
    /** A check's writes are dropped, so it needs only `hidden`. */
    private readonly wantsStamps: boolean,
  ) {
    this.protection = compileProtection(spec);
    this.#hostPatterns = spec.protect.flatMap(foldedPatterns);
    this.scratch = new ScratchRules(root, keep);
  }

  static async of(
    root: string,
    spec: ProtectionSpec,
    keep: readonly string[],
    wantsStamps: boolean,
  ): Promise<WorkspaceScan> {
    const scan = new WorkspaceScan(root, spec, keep, wantsStamps);
    await new Pacer().run(scan.#visit("", wantsStamps, false));
    // Another call may make it while the command runs.
    if (!scan.hidden.includes(STATE_FOLDER)) scan.hidden.push(STATE_FOLDER);
    return scan;
  }

  /** A second write within one step of the file clock would leave the same stamp, so this waits out that step. */
  async waitOutFileClock(): Promise<void> {
    const now = Date.now();
    let wait = 0;
    for (const { ctimeMs } of this.stamps.values()) {
      const step = ctimeMs % 1000 === 0 ? COARSE_FILE_CLOCK_MS : FINE_FILE_CLOCK_MS;
      wait = Math.max(wait, Math.min(step, ctimeMs + step - now));
    }
    if (wait > 0) await sleep(wait);
  }

  /** Files that differ now, other than scratch. */
  async changedSince(): Promise<string[]> {
    const { stamps } = await WorkspaceScan.of(this.root, this.spec, this.keep, true);
    const differs = (path: string) => !isSameStamp(this.stamps.get(path), stamps.get(path));
    const paths = [
      ...[...this.stamps.keys()].filter(differs),
      ...[...stamps.keys()].filter((path) => !this.stamps.has(path)),
    ];
    const isFolder = (path: string) => (stamps.get(path) ?? this.stamps.get(path))?.type === "directory";
    return paths.filter((path) => !isFolder(path) && !this.scratch.covers(path, false)).sort();
  }

  *#visit(folder: string, isStamped: boolean, isDependency: boolean): Pausable<void> {
    let entries: Entry[];
    try {
      entries = readEntries(`${this.root}/${folder}`);
    } catch {
      if (folder === "")
        throw invalidArgument(`The workspace ${JSON.stringify(this.root)} cannot be listed.`);
      // Files in a folder that cannot be listed can still be opened by name.
      this.stamps.delete(folder);
      if (stampAt(`${this.root}/${folder}`)) this.hidden.push(folder);
      return;
    }
    const has = (wanted: string) => entries.some(({ name }) => name === wanted);
    const isEnvironment = folder !== "" && has("pyvenv.cfg");
    // Under another name it may be a project with an environment made in place, so only its libraries count.
    const holdsOnlyDependencies = isDependency || (isEnvironment && VIRTUAL_ENVIRONMENT.test(nameOf(folder)));
    if (folder !== "" && (holdsOnlyDependencies || has("CACHEDIR.TAG"))) this.scratch.add(folder);
    const stampsEntries = isStamped && this.scratch.mayHoldChanges(folder);
    if (stampsEntries) {
      this.scratch.disk.enter(folder);
      this.names.set(
        folder,
        entries.map(({ name }) => name),
      );
    }
    if (entries.some(({ unnameable }) => unnameable) && !holdsOnlyDependencies) this.#checkUnnameable(folder);

    for (const { name, type, unnameable } of entries) {
      yield;
      const path = childOf(folder, name);
      if (unnameable) continue;
      if (
        this.protection.coversEntry(path, name) &&
        (!holdsOnlyDependencies || this.#isHostProtected(path))
      ) {
        this.hidden.push(path);
        continue;
      }
      const stamp = stampsEntries ? stampAt(`${this.root}/${path}`) : undefined;
      if (stamp) this.stamps.set(path, stamp);
      if (type !== "directory") continue;
      const dependency =
        holdsOnlyDependencies || name === "node_modules" || (isEnvironment && /^lib(64)?$/i.test(name));
      if (dependency && !isDependency) this.scratch.add(path);
      const mayHide = () => this.#hostPatterns.some((pattern) => mayMatchBelow(pattern, foldSegments(path)));
      if (!dependency || mayHide() || (this.wantsStamps && this.scratch.mayHoldChanges(path)))
        yield* this.#visit(path, stampsEntries, dependency);
    }
  }

  #isHostProtected(path: string): boolean {
    const names = foldSegments(path);
    return this.#hostPatterns.some((pattern) => matchTokens(pattern, names));
  }

  /** A layer cannot name such an entry, so it cannot hide it or anything in it. */
  #checkUnnameable(folder: string, file = Buffer.from(`${this.root}/${folder}`), isInside = false): void {
    for (const entry of readdirSync(file, { withFileTypes: true, encoding: "buffer" })) {
      const path = childOf(folder, entry.name.toString());
      if (!isInside && Buffer.from(nameOf(path)).equals(entry.name)) continue;
      if (this.protection.covers(path)) {
        const where = JSON.stringify(parentOf(path) || ".");
        throw invalidArgument(
          `A protected path in ${where} is not valid UTF-8, so it cannot be hidden. Rename it.`,
        );
      }
      if (entry.isDirectory())
        this.#checkUnnameable(path, Buffer.concat([file, Buffer.from("/"), entry.name]), true);
    }
  }
}
