import type { Summary } from "@vsh/core";

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** `2 modified, 1 deleted`. */
export function describeSummary({ created, modified, deleted, renamed }: Summary): string {
  const parts = Object.entries({ created, modified, renamed, deleted }).filter(([, number]) => number > 0);
  return parts.map(([verb, number]) => `${number} ${verb}`).join(", ") || "no changes";
}

/** `15 minutes`: how far `time` is from now, either way. */
export function timeFromNow(time: string): string {
  const seconds = Math.abs(Date.parse(time) - Date.now()) / 1000;
  const units = [
    ["day", 86_400],
    ["hour", 3_600],
    ["minute", 60],
  ] as const;
  const [unit, size] = units.find(([, size]) => seconds >= size) ?? ["second", 1];
  return count(Math.round(seconds / size), unit);
}

/** `40 ms`, `2.5 s`. */
export function duration(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

/** `120 MiB`, `3.2 GiB`. */
export function size(bytes: number): string {
  return bytes < 2 ** 30 ? `${Math.floor(bytes / 2 ** 20)} MiB` : `${(bytes / 2 ** 30).toFixed(1)} GiB`;
}

/** `2030-01-31 09:15:00`, in the local zone. */
export function localTime(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

/** The first `most` lines, and a line that counts the rest. */
export function abridge(lines: readonly string[], most: number, more: (left: number) => string): string[] {
  return lines.length <= most + 1 ? [...lines] : [...lines.slice(0, most), more(lines.length - most)];
}
