import { newlineAt } from "../../text/line-endings.js";
import { EditError } from "../edit-error.js";
import type { Hunk } from "./file-patch.js";
import { placeHunks, withoutCr } from "./place.js";

/** The old lines from `start` up to `end` give way to `added`. */
interface Splice {
  start: number;
  end: number;
  added: string[];
  hunk: number;
}

/** `text` with the hunks applied. Lines of context stay as the file has them, and so does all else. */
export function applyHunks(path: string, text: string, hunks: readonly Hunk[]): string {
  // While it is edited every line has an ending, so that any of them can become the last or cease to be.
  const wasTerminated = text === "" || text.endsWith("\n");
  const ending = newlineAt(text, text.length);
  const lines = (wasTerminated ? text : text + ending).split("\n").slice(0, -1);

  const splices = placeHunks(path, lines, hunks)
    .flatMap((place, index) => splicesOf(hunks[index] as Hunk, index, place, lines))
    .sort((one, other) => one.start - other.start || one.end - other.end);
  const parts: string[][] = [];
  let kept = 0;
  for (const [index, { start, end, added, hunk }] of splices.entries()) {
    if (start < kept) {
      const other = splices[index - 1]?.hunk ?? 0;
      throw new EditError(`Hunks ${other + 1} and ${hunk + 1} of ${path} both change line ${start + 1}.`);
    }
    parts.push(lines.slice(kept, start), added);
    kept = end;
  }
  const result = [...parts, lines.slice(kept), ""].flat().join("\n");

  // A patch that does not mention the final newline leaves it as it is.
  const marked = hunks.find((hunk) => hunk.oldUnterminated || hunk.newUnterminated);
  if (marked ? !marked.newUnterminated : wasTerminated) return result;
  const endsWithOwnCr = marked?.lines.findLast(({ sign }) => sign !== "-")?.text.endsWith("\r");
  return result.slice(0, result.endsWith("\r\n") && !endsWithOwnCr ? -2 : -1);
}

/** One for each run of changed lines. */
function splicesOf(hunk: Hunk, index: number, place: number, lines: readonly string[]): Splice[] {
  const isLiteral = knowsEndings(hunk, place, lines);
  const splices: Splice[] = [];
  let at = place;
  let open: Splice | undefined;
  for (const { sign, text } of hunk.lines) {
    if (sign === " ") {
      open = undefined;
      at++;
      continue;
    }
    if (!open) {
      open = { start: at, end: at, added: [], hunk: index };
      splices.push(open);
    }
    if (sign === "-") open.end = ++at;
    else if (isLiteral) open.added.push(text);
    else open.added.push(withoutCr(text) + (lines[Math.max(0, at - 1)]?.endsWith("\r") ? "\r" : ""));
  }
  return splices;
}

/**
 * Whether the hunk's old lines end as the file's do. Its new lines are then taken as they are, so a patch can
 * convert line endings. Otherwise it was written without regard to them, and new lines end like their neighbour.
 */
function knowsEndings(hunk: Hunk, place: number, lines: readonly string[]): boolean {
  const old = hunk.lines.filter(({ sign }) => sign !== "+").slice(0, hunk.oldUnterminated ? -1 : undefined);
  if (old.length === 0) return lines.length === 0 || hunk.lines.some(({ text }) => text.endsWith("\r"));
  return old.every(({ text }, at) => text.endsWith("\r") === lines[place + at]?.endsWith("\r"));
}
