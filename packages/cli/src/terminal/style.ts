import { styleText } from "node:util";

const TINTS = ["bold", "dim", "inverse", "red", "green", "yellow", "cyan"] as const;

export type Tint = (typeof TINTS)[number];
export type Style = Record<Tint, (text: string) => string>;

export function createStyle(colored: boolean): Style {
  const entries = TINTS.map((tint) => [
    tint,
    (text: string) => (colored && text !== "" ? styleText(tint, text, { validateStream: false }) : text),
  ]);
  return Object.fromEntries(entries);
}
