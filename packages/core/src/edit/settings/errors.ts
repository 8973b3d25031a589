// The refusals that JSON, YAML and TOML have in common.
import { linesAt } from "../../text/lines.js";
import { EditError } from "../edit-error.js";

export function doesNotParse(
  path: string,
  format: string,
  text: string,
  at: number,
  reason: string,
): EditError {
  const [line] = linesAt(text, [at]);
  return new EditError(`${path} is not ${format}: ${reason} at line ${line}. Use vsh.replace or vsh.write.`);
}

export function cannotRemoveTop(path: string): EditError {
  return new EditError(`${path}: the top value cannot be removed. Use vsh.remove.`);
}

export function notAContainer(type: string, key: string | number, place: string): EditError {
  return new EditError(`${place} is a ${type}, which has no ${JSON.stringify(key)}.`);
}
