// The rules of the tree, for commands, whose own reads cannot be recorded.

import { DEFAULT_BUDGET, MAX_REFUSALS } from "../limits.js";
import { createGauges } from "../meter/gauges.js";
import { Meter } from "../meter/meter.js";
import type { Change } from "../model/change.js";
import type { Refusal } from "../model/facts.js";
import { parentOf } from "../paths.js";
import { createState } from "./create-state.js";
import { Snapshot } from "./disk/snapshot.js";
import { checkLinks } from "./extract.js";
import { type BaseChanges, Overlay } from "./overlay.js";
import type { WorkspaceSpec } from "./state.js";
import { IgnoreRules } from "./walk/ignore-rules.js";

export { copyDefaultAcl } from "./disk/default-acl.js";
export { readEntries, typeOf } from "./disk/entries.js";

function unmetered() {
  const meter = new Meter({ ...DEFAULT_BUDGET, maxDurationMs: Number.POSITIVE_INFINITY }, createGauges());
  return { meter, scratch: Buffer.alloc(0) };
}

/** Where links would lead that no program may follow. `base` has `changes` in it already. */
export function refusedLinks(
  workspace: WorkspaceSpec,
  base: BaseChanges,
  changes: readonly Change[],
): Refusal[] {
  const refusals = new Map<string, Refusal>();
  const onRefusal = (refusal: Refusal) => void refusals.set(refusal.path, refusal);
  checkLinks(createState(workspace, { ...unmetered(), base, onRefusal }), changes);
  return [...refusals.values()].slice(0, MAX_REFUSALS);
}

/** The disk's ignore rules, outside any run. Each folder's are kept as they were when it was entered. */
export class DiskIgnores {
  readonly #disk: Overlay;
  readonly #rules = new Map<string, IgnoreRules>();

  constructor(root: string) {
    this.#disk = new Overlay(new Snapshot({ root, ...unmetered() }));
  }

  /** The folder above must have been entered. */
  enter(folder: string): void {
    const above = folder === "" ? IgnoreRules.ofRepository(this.#disk) : this.#rulesIn(parentOf(folder));
    this.#rules.set(folder, above.entering(this.#disk, folder));
  }

  ignores(path: string, isFolder: boolean): boolean {
    return this.#rulesIn(parentOf(path)).ignores(path, isFolder);
  }

  /** Whether git has the file or, for a folder, anything in it. */
  tracks(path: string, isFolder: boolean): boolean {
    return this.#rulesIn(parentOf(path)).tracks(path, isFolder);
  }

  #rulesIn(folder: string): IgnoreRules {
    return this.#rules.get(folder) ?? (folder === "" ? IgnoreRules.none : this.#rulesIn(parentOf(folder)));
  }
}
