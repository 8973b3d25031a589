import { PHRASE_BYTES } from "./limits.js";
import { linesOf } from "./output/excerpt.js";
import { shortLine } from "./quote.js";

/** An `onOutput` that passes on the last line of each piece, behind the name of what printed it. */
export function reportLastLine(onProgress: ((message: string) => void) | undefined, command = "") {
  return (
    onProgress &&
    ((text: string, name = command) => {
      const line = linesOf(text.trimEnd().slice(-PHRASE_BYTES)).at(-1)?.trim();
      if (line) onProgress(shortLine(`${name}: ${line}`));
    })
  );
}
