import type { Change, EvidenceOptions, FileEvidence, Runtime } from "@vsh/core";
import type { Invocation } from "../invocation.js";
import { BRIEF_DIFF_LINES } from "../limits.js";
import { visible } from "../terminal/escapes.js";
import type { Style } from "../terminal/style.js";
import { paintHunks } from "./hunks.js";

/** `rename a.ts -> b.ts`. */
export function describeChange(
  change: Pick<Change, "kind" | "path" | "from" | "type">,
  style: Style,
): string {
  const { path, from, type } = change;
  const kind = from === undefined ? change.kind : "rename";
  const tint = { create: style.green, modify: style.yellow, rename: style.cyan, delete: style.red }[kind];
  const name = (from === undefined ? path : `${from} -> ${path}`) + (type === "directory" ? "/" : "");
  return `${tint(kind)} ${visible(name)}`;
}

/** Turns pieces of evidence into lines. A file's patch, and even one line of it, may span pages. */
class DiffPainter {
  readonly #style: Style;
  #file: { inHunks: boolean; unfinished: string } | undefined;

  constructor(style: Style) {
    this.#style = style;
  }

  /** With `last`, no more of this file will come, so a line that was cut is shown as far as it goes. */
  paint(piece: FileEvidence, last: boolean): string[] {
    const style = this.#style;
    const heading = this.#file ? [] : ["", style.bold(describeChange(piece, style))];
    const file = this.#file ?? { inHunks: false, unfinished: "" };
    const lines = (file.unfinished + piece.patch).split("\n");
    file.unfinished = lines.pop() as string;
    if (last && file.unfinished !== "") lines.push(file.unfinished);

    const firstHunk = file.inHunks ? 0 : lines.findIndex((line) => line.startsWith("@@"));
    const header = lines.splice(0, firstHunk < 0 ? lines.length : firstHunk);
    file.inHunks = firstHunk >= 0;
    this.#file = piece.truncated ? file : undefined;
    // The heading already has the names.
    const remarks = header.filter((line) => !/^(--- |\+\+\+ |moved from )/.test(line));
    const tint = piece.omitted ? style.yellow : style.dim;
    return [...heading, ...remarks.map((line) => tint(visible(line))), ...paintHunks(lines, style)];
  }
}

/** Prints a transaction's diff: its first screens, or with `whole` every page. False if some was left. */
export async function printDiff(
  invocation: Invocation,
  runtime: Runtime,
  id: string,
  { whole, ...part }: { whole: boolean } & Pick<EvidenceOptions, "path" | "step" | "since">,
): Promise<boolean> {
  const { terminal, signal } = invocation;
  const painter = new DiffPainter(terminal.style);
  const size = whole ? { maxBytes: 256 * 1024 } : { maxLines: BRIEF_DIFF_LINES };
  let cursor: string | undefined;
  do {
    const { files, next } = await runtime.evidence(id, { ...part, cursor, ...size });
    terminal.print(files.flatMap((piece) => painter.paint(piece, !whole)));
    cursor = next ?? undefined;
  } while (cursor && whole && terminal.isRead && !signal.aborted);
  return cursor === undefined;
}
