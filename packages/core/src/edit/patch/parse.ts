import { EditError } from "../edit-error.js";
import { BEGIN_PATCH, parseBeginPatch } from "./begin-patch.js";
import { type FilePatch, PatchLines } from "./file-patch.js";
import { parseUnified } from "./unified.js";

const UNIFIED_HEADER = /^(?:diff --git |--- |@@)/;

/** One list for each commit: the files of a list change together, and each list builds on the one before. */
export function parsePatch(text: string): FilePatch[][] {
  let lines = text.replace(/^\ufeff/, "").split("\n");
  if (lines.at(-1) === "") lines.pop();
  const header = lines.find((line) => UNIFIED_HEADER.test(line) || BEGIN_PATCH.test(line));
  // A header with a carriage return means that the patch itself was saved so. Otherwise they are the file's.
  if (header?.endsWith("\r")) lines = lines.map((line) => line.replace(/\r$/, ""));

  const patch = new PatchLines(lines);
  const commits = BEGIN_PATCH.test(header ?? "") ? parseBeginPatch(patch) : parseUnified(patch);
  if (commits.length > 0) return commits;
  throw new EditError(
    'The text holds no patch. Give a unified diff ("--- a/path", "+++ b/path", then hunks that start with "@@"), ' +
      'or the form that starts with "*** Begin Patch". No header line may be indented.',
  );
}
