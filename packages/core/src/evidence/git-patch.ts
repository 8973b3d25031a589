import { namePaths, VshError, type VshErrorCode } from "../errors.js";
import { MAX_GIT_PATCH_CONTENT_BYTES, MiB } from "../limits.js";
import type { Change, NodeState } from "../model/change.js";
import { Pacer } from "../pacer.js";
import { parentOf } from "../paths.js";
import { blobId, literalBlock } from "./git-binary.js";
import { hunks } from "./hunks.js";
import { fileLines, joinLines, quoteName } from "./names.js";
import { changesContent, contentBytes, type DiffSource, readSides, touchesProtected } from "./source.js";

const NO_BLOB = "0".repeat(40);
/** Git takes a path's entries in order, so what frees a name comes before what takes it. */
const ORDER = ["delete", "rename", "modify", "create"] as const;

/** The whole diff as `git apply` takes it, or an error: never a part of it. */
export async function gitPatch(source: DiffSource): Promise<Uint8Array> {
  const { changes } = source;
  const hidden = changes.filter((change) => changesContent(change) && touchesProtected(source, change));
  if (hidden.length > 0) throw refusal("denied", "these paths are protected", hidden);
  const lost = beyondGit(changes);
  if (lost.length > 0) {
    const why = "git records no empty folder, and of a mode only whether a file is executable";
    throw refusal("invalid_argument", `${why}, so it would lose the change to`, lost);
  }
  if (changes.reduce((sum, change) => sum + contentBytes(change), 0) > MAX_GIT_PATCH_CONTENT_BYTES) {
    const largest = changes.toSorted((a, b) => contentBytes(b) - contentBytes(a)).slice(0, 3);
    const why = `the content is over ${MAX_GIT_PATCH_CONTENT_BYTES / MiB} MiB, most of it in`;
    throw refusal("invalid_argument", why, largest);
  }

  const pacer = new Pacer();
  const parts: Buffer[] = [];
  for (const change of ORDER.flatMap((kind) => changes.filter((it) => it.kind === kind))) {
    if (change.type === "directory") continue;
    for await (const part of entry(source, change, pacer)) parts.push(part);
    if (pacer.due) await pacer.pause();
  }
  return Buffer.concat(parts);
}

function refusal(code: VshErrorCode, why: string, changes: readonly Change[]): VshError {
  const paths = changes.map(({ path }) => path);
  return new VshError(code, `No complete patch can be made: ${why}: ${namePaths(paths)}.`);
}

/** Git makes and removes a folder only along with its entries. */
function beyondGit(changes: readonly Change[]): Change[] {
  const filled = new Set(changes.filter((it) => it.after).map(({ path }) => parentOf(path)));
  const emptied = new Set(changes.filter((it) => it.before).map(({ path, from }) => parentOf(from ?? path)));
  return changes.filter(({ path, type, before, after }) => {
    if (!before || !after) return type === "directory" && !(after ? filled : emptied).has(path);
    return (
      before.mode !== after.mode && (type === "directory" || modeOf(type, before) === modeOf(type, after))
    );
  });
}

function modeOf(type: Change["type"], { mode }: NodeState): string {
  if (type === "symlink") return "120000";
  return mode & 0o100 ? "100755" : "100644";
}

/** Unquoted, a name with a space is ambiguous in the `diff --git` line and loses its end in the others. */
function quote(name: string): string {
  const quoted = quoteName(name);
  return quoted === name && name.includes(" ") ? `"${name}"` : quoted;
}

function header({ path, from, type, before, after }: Change): string[] {
  const [oldMode, newMode] = [before && modeOf(type, before), after && modeOf(type, after)];
  const lines = [`diff --git ${quote(`a/${from ?? path}`)} ${quote(`b/${path}`)}`];
  if (!oldMode) lines.push(`new file mode ${newMode}`);
  else if (!newMode) lines.push(`deleted file mode ${oldMode}`);
  else if (oldMode !== newMode || (type === "symlink" && from !== undefined)) {
    // Unless it is told that a link is what moves away, git refuses to make a folder in its place.
    lines.push(`old mode ${oldMode}`, `new mode ${newMode}`);
  }
  if (from !== undefined) {
    lines.push("similarity index 100%", `rename from ${quote(from)}`, `rename to ${quote(path)}`);
  }
  return lines;
}

async function* entry(source: DiffSource, change: Change, pacer: Pacer): AsyncGenerator<Buffer> {
  yield joinLines(header(change));
  if (!changesContent(change)) return;
  const sides = await readSides(source, change);
  if (!sides) throw refusal("wrong_state", "the content is no longer kept for", [change]);
  const [before, after] = sides;
  const oldId = change.before ? await blobId(before, pacer) : NO_BLOB;
  const newId = change.after ? await blobId(after, pacer) : NO_BLOB;
  const modes = [change.before, change.after].map((state) => state && modeOf(change.type, state));
  yield joinLines([`index ${oldId}..${newId}${modes[0] === modes[1] ? ` ${modes[0]}` : ""}`]);

  if (before.includes(0) || after.includes(0)) {
    yield joinLines(["GIT binary patch"]);
    yield await literalBlock(after, pacer);
    yield await literalBlock(before, pacer);
  } else if (before.length + after.length > 0) {
    yield joinLines(fileLines(change, quote));
    yield* hunks(before, after, "exact", pacer);
  }
}
