import type { Change } from "../model/change.js";

const ESCAPES: Record<string, string> = { '"': '\\"', "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };
const SPECIAL = /["\\\p{Cc}\p{Zl}\p{Zp}]/gu;

/** In git's C-style quotes if the name could end its line or be misread, and otherwise as it is. */
export function quoteName(name: string): string {
  const escaped = name.replace(SPECIAL, (character) => ESCAPES[character] ?? octal(character));
  return escaped === name ? name : `"${escaped}"`;
}

function octal(character: string): string {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

/** The `---` and `+++` lines. */
export function fileLines({ path, from, before, after }: Change, quote = quoteName): string[] {
  return [
    `--- ${before ? quote(`a/${from ?? path}`) : "/dev/null"}`,
    `+++ ${after ? quote(`b/${path}`) : "/dev/null"}`,
  ];
}

export function joinLines(lines: readonly string[]): Buffer {
  return Buffer.from(lines.map((line) => `${line}\n`).join(""));
}
