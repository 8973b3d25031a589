import { MAX_COMPARED_BYTES, MAX_FILE_PATCH_BYTES, MiB } from "../limits.js";
import type { Change, NodeState } from "../model/change.js";
import type { Pacer } from "../pacer.js";
import { characterStart, LF } from "./bytes.js";
import type { FileEvidence } from "./evidence.js";
import { hunks } from "./hunks.js";
import { fileLines, joinLines, quoteName } from "./names.js";
import { comparable, describeFormat, readable } from "./readable.js";
import { changesContent, type DiffSource, readSides, touchesProtected } from "./source.js";

export interface ShownPatch {
  /** UTF-8. Never empty, and ends with a line feed. */
  patch: Buffer;
  omitted?: FileEvidence["omitted"];
}

const NOUNS = { file: "file", directory: "folder", symlink: "symbolic link" };

/** One change as a reviewer reads it: header lines, then a unified diff if any text differs. */
export async function filePatch(source: DiffSource, change: Change, pacer: Pacer): Promise<ShownPatch> {
  const header = describeNode(change);
  const without = (omitted: ShownPatch["omitted"], why: string): ShownPatch => ({
    patch: joinLines([...header, `not shown: ${why}`]),
    omitted,
  });
  if (!changesContent(change)) return { patch: joinLines(header) };
  if (touchesProtected(source, change)) return without("protected", "the path is protected");

  const states = [change.before, change.after].filter((state) => state !== null);
  const sizes = states.map(describeContent).join(" -> ");
  if (states.some(({ size }) => size > MAX_COMPARED_BYTES)) {
    return without("too_large", `larger than ${MAX_COMPARED_BYTES / MiB} MiB, ${sizes}`);
  }
  const sides = await readSides(source, change);
  if (!sides) return without("unavailable", "the content is no longer kept");
  // A link's target is shown as a line, not as a file that lacks its final newline.
  const content = (bytes: Buffer) =>
    change.type === "symlink" && bytes.length > 0 ? Buffer.concat([bytes, Buffer.of(LF)]) : bytes;
  const before = await readable(content(sides[0]), pacer);
  const after = await readable(content(sides[1]), pacer);
  if (!before || !after) return without("binary", `binary content, ${sizes}`);

  header.push(...describeFormat([...(change.before ? [before] : []), ...(change.after ? [after] : [])]));
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of hunks(...(await comparable(before, after, pacer)), "abridged", pacer)) {
    parts.push(part);
    size += part.length;
    if (size > MAX_FILE_PATCH_BYTES) break;
  }
  if (size === 0) return { patch: joinLines(header) };
  const names = joinLines(fileLines(change));
  if (size <= MAX_FILE_PATCH_BYTES) return { patch: Buffer.concat([joinLines(header), names, ...parts]) };
  const cut = without("too_large", `the diff after its first ${MAX_FILE_PATCH_BYTES / MiB} MiB, ${sizes}`);
  return { ...cut, patch: Buffer.concat([cut.patch, names, ...shortened(Buffer.concat(parts))]) };
}

function shortened(body: Buffer): Buffer[] {
  const kept = body.subarray(0, characterStart(body, MAX_FILE_PATCH_BYTES));
  return kept.at(-1) === LF ? [kept] : [kept, Buffer.of(LF)];
}

function describeNode({ type, from, before, after }: Change): string[] {
  const mode = (state: NodeState) => state.mode.toString(8).padStart(3, "0");
  const only = (verb: string, state: NodeState) => {
    const noun = type === "file" && state.size === 0 ? "empty file" : NOUNS[type];
    return type === "symlink" ? `${verb} ${noun}` : `${verb} ${noun}, mode ${mode(state)}`;
  };
  if (!before) return after ? [only("new", after)] : [];
  if (!after) return [only("deleted", before)];
  return [
    ...(type === "file" ? [] : [NOUNS[type]]),
    ...(from === undefined ? [] : [`moved from ${quoteName(from)}`]),
    ...(before.mode === after.mode ? [] : [`mode: ${mode(before)} -> ${mode(after)}`]),
  ];
}

function describeContent({ size, digest }: NodeState): string {
  return `${size} bytes (sha256 ${digest?.slice(0, 12)})`;
}
