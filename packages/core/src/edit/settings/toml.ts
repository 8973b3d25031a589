import { onDemand } from "../../on-demand.js";
import { EditError } from "../edit-error.js";
import { doesNotParse } from "./errors.js";
import { setValue } from "./set-value.js";
import { TomlEditor } from "./toml-edit.js";
import { layoutOf, type TomlLayout } from "./toml-layout.js";
import { isTable, type Key } from "./values.js";

const parser = onDemand<typeof import("toml-eslint-parser")>("toml-eslint-parser");

export function setInToml(path: string, text: string, keys: readonly Key[], value: unknown): string {
  if (keys.length === 0 && value !== undefined && !isTable(value))
    throw new EditError(`${path}: the top value of a TOML file is a table.`);
  const read = (source: string): TomlLayout => {
    try {
      // It reads all of 1.0 too, and nothing is printed that needs 1.1.
      return layoutOf(parser().parseTOML(source, { tomlVersion: "1.1" }));
    } catch (error) {
      if (!(error instanceof parser().ParseError)) throw error;
      // What is missing at the end of a line is noticed only after it.
      const at = source.slice(0, error.index + 1).trimEnd().length;
      throw doesNotParse(path, "TOML", source, at, error.message);
    }
  };
  return setValue(path, text, (source, { compact }) => new TomlEditor(source, read, compact), keys, value);
}
