// All of a command's or a check's output, a page at a time.
import { invalidArgument } from "@vsh/core/validate";
import { clipText, type Size } from "../clip.js";
import { linesOf } from "./excerpt.js";

/** A place in an output. A model may change `line` to jump. */
export interface OutputCursor {
  /** `stdout` or `checkN` of a transaction, or the key under which the caller's memory has it. */
  source: string;
  /** From 1. */
  line: number;
  /** Characters of that line that an earlier page had. */
  skip?: number;
}

export function formatCursor({ source, line, skip }: OutputCursor): string {
  return `output:${source}:${line}${skip ? `:${skip}` : ""}`;
}

/** Undefined for any other kind of cursor. */
export function parseCursor(cursor: string | undefined): OutputCursor | undefined {
  const [, source, line, skip = 0] = /^output:(\w+):([1-9]\d{0,8})(?::(\d{1,9}))?$/.exec(cursor ?? "") ?? [];
  return source === undefined ? undefined : { source, line: Number(line), skip: Number(skip) };
}

export interface OutputPage {
  text: string;
  /** As in "lines 5 to 90 of 300". */
  place: string;
  next?: OutputCursor;
}

export function pager(output: string, { source, line, skip = 0 }: OutputCursor): (room: Size) => OutputPage {
  const lines = linesOf(output);
  if (line > lines.length) throw invalidArgument(`That output has ${lines.length} lines.`);
  const rest = lines
    .slice(line - 1)
    .join("\n")
    .slice(skip);

  return (room) => {
    const text = clipText(rest, { bytes: room.bytes, lines: Math.max(room.lines, 1) });
    const shown = text.split("\n");
    const last = line + shown.length - 1;
    const place = `lines ${line} to ${last} of ${lines.length}`;
    if (text.length === rest.length) return { text, place };
    if (rest[text.length] === "\n") return { text, place, next: { source, line: last + 1 } };
    const column = (shown.at(-1) as string).length + (last === line ? skip : 0);
    return { text, place, next: { source, line: last, skip: column } };
  };
}
