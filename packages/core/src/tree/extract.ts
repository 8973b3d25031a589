import { MAX_MERGED_BYTES, MAX_SEEN_FILE_BYTES, MAX_SEEN_RUN_BYTES } from "../limits.js";
import { canonicalDiff } from "../model/canonical.js";
import type { Change, TypedState } from "../model/change.js";
import { ContentWriter } from "../model/content.js";
import type { RunFacts } from "../model/facts.js";
import { looksBinary } from "../text/encoding.js";
import { DiskNode } from "./disk/disk-node.js";
import { FileError } from "./disk/file-error.js";
import { hashTogether } from "./disk/hash-together.js";
import {
  basisOf,
  DraftContent,
  type Original,
  type OverlayEntry,
  originalOf,
  type RawNode,
  sourceOf,
} from "./overlay-entry.js";
import { Refused, resolve } from "./resolve.js";
import type { TreeState } from "./state.js";

/** What a run changed, from the tree that it began with. */
export interface TreeChanges {
  changes: Change[];
  content: ContentWriter;
  facts: Required<Pick<RunFacts, "read" | "aliases" | "blindlyReplaced" | "hardLinked" | "copied">>;
  /** Files that it read whole. */
  known: string[];
}

/** A text file on disk whose content a run had at hand. */
export interface SeenFile {
  path: string;
  bytes: Uint8Array;
  /** The run read all of it. */
  isWhole: boolean;
  /** The run changed it by finding text in it, as opposed to writing it anew. */
  isEdited: boolean;
}

export function extractChanges(tree: TreeState): TreeChanges | undefined {
  const { overlay, meter, recorder } = tree;
  if (overlay.own.size === 0) return undefined;
  hashTogether(tree.workspace.root, removedFiles(tree));
  const changes = canonicalDiff(
    Array.from(overlay.own, ([path, entry]) => {
      meter.checkTime();
      const old = overlay.original(path);
      // Read before it is hashed, so that the text which is kept for a merge is the one that the digest names.
      if (old instanceof DiskNode && entry && !originalOf(entry) && isMergeable(old, entry)) void old.bytes;
      return { path, before: stateOf(old), after: stateOf(entry) };
    }),
  );
  if (changes.length === 0) return undefined;
  checkLinks(tree, changes);
  const known = [...recorder.known].flatMap((file) => (file instanceof DiskNode ? file.path : []));
  return { changes, content: contentOf(tree, changes), facts: factsOf(tree, changes), known };
}

/** Those on disk that the run removed or moved away without reading them. */
function removedFiles({ overlay }: TreeState): DiskNode[] {
  const files: DiskNode[] = [];
  for (const [path, entry] of overlay.own) {
    const old = entry ? null : overlay.original(path);
    if (old instanceof DiskNode && old.type === "file" && !old.loaded) files.push(old);
  }
  return files;
}

export function stateOf(node: RawNode | null): TypedState | null {
  if (!node || node.type === "other") return null;
  const digest = node.type === "directory" ? null : node.digest;
  return { type: node.type, state: { digest, size: node.size, mode: node.mode } };
}

function isMergeable(old: RawNode, entry: OverlayEntry): boolean {
  return old.type === "file" && entry.type === "file" && old.size <= MAX_MERGED_BYTES;
}

/** A link that the diff would leave behind may lead only where the program itself could go. */
export function checkLinks(tree: TreeState, changes: readonly Change[]): void {
  const links = changes.filter(({ type, after }) => type === "symlink" && after).map(({ path }) => path);
  // A link that an earlier step made may lead through a link or a folder that this one changes.
  if (changes.some(({ type }) => type !== "file"))
    for (const [path, node] of tree.overlay.base?.layer ?? []) if (node?.type === "symlink") links.push(path);
  for (const path of links) {
    if (tree.overlay.entry(path)?.type !== "symlink") continue;
    try {
      // With folders taken as made, a link that dangles today is judged by where it would lead.
      resolve(tree, path, { follow: true, quiet: true, makeFolders: true });
    } catch (error) {
      if (error instanceof Refused) tree.onRefusal(error.refusal);
      else if (!(error instanceof FileError)) throw error;
    }
  }
}

/**
 * The new content, and the old text of what was edited: a reviewer can then read the diff, and a rebase can merge
 * it, after the file has moved on. Of two versions, one is stored as an edit of the other. Undo relies on neither.
 */
function contentOf({ overlay }: TreeState, changes: readonly Change[]): ContentWriter {
  const content = new ContentWriter();
  const replaced = new Set(changes.map(({ before }) => before?.digest));
  for (const { path, from = path, type, before, after } of changes) {
    const old = before && overlay.original(from);
    if (old && type === "symlink") content.addBytes(old);
    const entry = after?.digest ? overlay.own.get(path) : undefined;
    if (!entry) continue;
    const unchanged = originalOf(entry);
    if (unchanged instanceof DiskNode) content.addLocation(entry.digest, { path: unchanged.path });
    if (unchanged) continue;

    const earlier = entry.basis ?? (old && isMergeable(old, entry) ? originalOf(old) : undefined);
    const isStored = earlier instanceof DraftContent && earlier.canSplice;
    content.addBytes(entry, isStored ? earlier : undefined);
    if (earlier && !isStored && isLoadedText(earlier, MAX_MERGED_BYTES) && replaced.has(earlier.digest))
      content.addBytes(earlier, entry);
  }
  return content;
}

function isLoadedText({ loaded }: Original, maxBytes: number): boolean {
  return loaded !== undefined && loaded.length <= maxBytes && !looksBinary(loaded);
}

/** As many of the text files that the run loaded from the disk as the limits allow. */
export function seenFiles({ overlay, recorder }: TreeState): SeenFile[] {
  const edited = new Set(Array.from(overlay.own, ([, entry]) => entry?.basis));
  const seen: SeenFile[] = [];
  let room = MAX_SEEN_RUN_BYTES;
  for (const path of new Set([...Array.from(overlay.own, ([path]) => path), ...recorder.exposed])) {
    const node = overlay.snapshot.pinned(path);
    const isAtHand = node?.loaded || overlay.own.get(path) === null;
    if (node?.type !== "file" || !isAtHand || node.size > Math.min(room, MAX_SEEN_FILE_BYTES)) continue;
    // A deletion can take back a newer edit too, and is the one change for which the text was not loaded.
    if (overlay.own.get(path) === null && !edited.has(node)) void node.bytes;
    room -= node.loaded?.length ?? 0;
    if (!isLoadedText(node, MAX_SEEN_FILE_BYTES)) continue;
    // A copy of its own, since a view would take the whole of its buffer to the other thread.
    const bytes = new Uint8Array(node.bytes);
    seen.push({ path, bytes, isWhole: recorder.known.has(node), isEdited: edited.has(node) });
  }
  return seen;
}

function factsOf({ overlay, recorder }: TreeState, changes: readonly Change[]): TreeChanges["facts"] {
  const facts: TreeChanges["facts"] = {
    read: [...recorder.exposed],
    aliases: [],
    blindlyReplaced: [],
    hardLinked: [],
    copied: [],
  };
  for (const { path, from, kind, type, before, after } of changes) {
    for (const end of from === undefined ? [path] : [from, path]) {
      for (const name of recorder.aliases.get(end) ?? []) facts.aliases.push({ path: end, name });
    }
    const entry = overlay.own.get(path);
    if (kind === "create" && entry && sourceOf(entry)) facts.copied.push(path);
    // Only a file on disk can be lost. One that the draft made is its proposer's own.
    const onDisk = entry && after && type === "file" ? overlay.snapshot.node(path) : null;
    if (onDisk?.type !== "file" || !entry) continue;
    if (onDisk.stats.nlink > 1) facts.hardLinked.push(path);
    const old = overlay.original(path);
    const replaced = (old && basisOf(old)) ?? onDisk;
    const losesContent = onDisk.size > 0 && before?.digest !== after?.digest;
    if (losesContent && basisOf(entry) !== replaced && !recorder.known.has(replaced))
      facts.blindlyReplaced.push(path);
  }
  return facts;
}
