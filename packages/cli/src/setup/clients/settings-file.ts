import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readConfigFile } from "@vsh/config";
import { decodeText } from "@vsh/core";
import * as toml from "smol-toml";
import { usageError } from "../../flags.js";

export type Keys = readonly (string | number)[];

/** With no value, it removes the key. */
interface Edit {
  keys: Keys;
  value?: unknown;
}

/** What `vsh init` does to one file: writes a new one, or sets values in one that exists. */
export type FileChange = { path: string } & ({ text: string } | { edits: Edit[] });

const isObject = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === "object" && value !== null;

/** Without prototypes or dates, so that values from either parser compare alike. */
const plain = <T>(value: T): T => value && JSON.parse(JSON.stringify(value));

async function parse(file: string, text: string): Promise<unknown> {
  if (!file.endsWith(".toml")) return readConfigFile(file);
  try {
    return toml.parse(text);
  } catch (error) {
    const { message, line } = error as toml.TomlError;
    throw usageError(`${file} cannot be read, at line ${line}. ${message.split("\n")[0]}.`);
  }
}

/** A client's JSON or TOML settings. It notes only the edits that change something, so a second run has none. */
export class SettingsFile {
  readonly #edits: Edit[] = [];

  private constructor(
    /** From the workspace. */
    readonly path: string,
    private readonly value: Record<string | number, unknown>,
    private readonly isNew: boolean,
  ) {}

  static async read(root: string, name: string): Promise<SettingsFile> {
    const file = path.join(root, name);
    const isFile = fs.existsSync(file) && fs.statSync(file).isFile();
    const text = isFile ? decodeText(fs.readFileSync(file))?.text : "";
    if (text === undefined) throw usageError(`${file} is not text.`);
    if (text.trim() === "") return new SettingsFile(name, {}, true);
    const value = plain(await parse(file, text));
    if (!isObject(value) || Array.isArray(value)) throw usageError(`${file} does not hold an object.`);
    return new SettingsFile(name, value, false);
  }

  get(keys: Keys): unknown {
    return keys.reduce<unknown>((outer, key) => (isObject(outer) ? outer[key] : undefined), this.value);
  }

  /** Undefined removes the key. */
  set(keys: Keys, value: unknown): void {
    if (isDeepStrictEqual(this.get(keys), value)) return;
    let parent = this.value;
    for (const [depth, key] of keys.slice(0, -1).entries()) {
      parent[key] ??= {};
      const inner = parent[key];
      if (!isObject(inner)) throw this.#misshapen(keys.slice(0, depth + 1), "an object");
      parent = inner;
    }
    const last = keys.at(-1) as string | number;
    if (value === undefined) delete parent[last];
    else parent[last] = plain(value);
    this.#edits.push({ keys, value });
  }

  /** Sets each of `values` below `keys`. */
  assign(keys: Keys, values: Record<string, unknown>): void {
    for (const [key, value] of Object.entries(values)) this.set([...keys, key], value);
  }

  /** The same, but a value that the user has chosen stands. */
  fillIn(keys: Keys, values: Record<string, unknown>): void {
    for (const [key, value] of Object.entries(values))
      this.set([...keys, key], this.get([...keys, key]) ?? value);
  }

  /** Adds to a list the items that it lacks. */
  include(keys: Keys, items: unknown[]): void {
    const list = this.get(keys) ?? undefined;
    if (list !== undefined && !Array.isArray(list)) throw this.#misshapen(keys, "a list");
    if (!list) this.set(keys, items);
    else {
      const lacking = items.filter((item) => !list.some((present) => isDeepStrictEqual(present, item)));
      for (const item of lacking) this.set([...keys, list.length], item);
    }
  }

  changes(): FileChange[] {
    const { path } = this;
    if (this.#edits.length === 0) return [];
    if (!this.isNew) return [{ path, edits: this.#edits }];
    const text = path.endsWith(".toml") ? toml.stringify(this.value) : JSON.stringify(this.value, null, 2);
    return [{ path, text: `${text.trimEnd()}\n` }];
  }

  #misshapen(keys: Keys, wanted: string) {
    return usageError(`In ${this.path}, ${keys.join(".")} is not ${wanted}. Mend it, and run this again.`);
  }
}
