import { EditError } from "../../edit/edit-error.js";
import {
  type DecodedText,
  decodeText,
  encodeText,
  firstUnencodable,
  type TextFormat,
} from "../../text/encoding.js";
import type { Tree } from "../../tree/index.js";
import { FileError } from "../../tree/index.js";

export const PLAIN_UTF8: TextFormat = { encoding: "utf-8", bom: false };

export function decodeFile(tree: Tree, path: string, bytes: Buffer): DecodedText {
  return requireTextFile(tree, path, decodeText(bytes));
}

export function requireTextFile<Text extends TextFormat>(
  { notices, say }: Tree,
  path: string,
  decoded: Text | null,
): Text {
  if (!decoded) {
    throw new FileError(
      "EILSEQ",
      path,
      `It is a binary file. Use ${say.function("readBytes")}, and give vsh.write bytes.`,
    );
  }
  if (decoded.encoding === "latin1") notices.add("latin1", path);
  return decoded;
}

/** Refuses text that the file's encoding would silently change. */
export function encodeFor(path: string, text: string, format: TextFormat): Buffer {
  const character = firstUnencodable(text, format.encoding);
  if (character === undefined) return encodeText(text, format);
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  throw new EditError(
    format.encoding === "latin1"
      ? `${path} is not UTF-8, and is edited as Latin-1, which cannot hold ${JSON.stringify(character)} (${code}). ` +
          "Use ASCII or an escape. Only someone who knows the file's real encoding can convert it."
      : `The text for ${path} holds half of a character (${code}). Do not slice a string inside an emoji.`,
  );
}
