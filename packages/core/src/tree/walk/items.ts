import { childOf, nameOf } from "../../paths.js";
import type { Entry } from "../disk/entries.js";
import { FileError } from "../disk/file-error.js";
import { Refused, type Resolved, resolve } from "../resolve.js";
import type { TreeState } from "../state.js";
import type { PatternState } from "./pattern-state.js";

export interface Item extends Entry {
  /** Where a link leads; null if the program may not follow it. */
  link?: Resolved | null;
}

/** A folder's entries, or just those with these `names`, in the order that puts the whole walk's paths in order. */
export function itemsIn(
  tree: TreeState,
  folder: string,
  wanted: PatternState,
  names?: readonly string[],
): readonly Item[] {
  const entries = names?.flatMap((name) => entryNamed(tree, folder, name)) ?? tree.overlay.entries(folder);
  tree.meter.visit(entries.length);
  const items = entries.some(isLink)
    ? entries.map((entry) => (isLink(entry) ? linkItem(tree, folder, wanted, entry) : entry))
    : entries;
  // Node lists most folders in this order already.
  const isInOrder = items.every((item, at) => at === 0 || precedes(items[at - 1] as Item, item));
  return isInOrder ? items : items.toSorted((a, b) => (precedes(a, b) ? -1 : 1));
}

const isLink = ({ type }: Entry) => type === "symlink";

/** A folder's name counts with its slash, as it does in the paths below it. */
const keyOf = ({ name, type, link }: Item) =>
  (link?.node?.type ?? type) === "directory" ? `${name}/` : name;

const precedes = (a: Item, b: Item) => keyOf(a) < keyOf(b);

function linkItem(tree: TreeState, folder: string, wanted: PatternState, entry: Entry): Item {
  const link = followLink(tree, childOf(folder, entry.name));
  // A link that may not be followed is reported wherever it could have mattered: as a file or as a folder.
  const asFolder = link === null && !wanted.accepts(entry.name);
  return asFolder ? { name: entry.name, type: "directory", link } : { ...entry, link };
}

function entryNamed({ overlay }: TreeState, folder: string, name: string): Entry[] {
  const path = childOf(folder, name);
  const node = name.includes("\0") ? null : overlay.node(path);
  return node ? [{ name: nameOf(path), type: node.type }] : [];
}

/** Undefined for a link that leads nowhere. */
function followLink(tree: TreeState, path: string): Resolved | null | undefined {
  try {
    return resolve(tree, path, { follow: true, quiet: true });
  } catch (error) {
    if (error instanceof FileError) return error instanceof Refused ? null : undefined;
    throw error;
  }
}
