// Sets a value in a settings file by the fewest splices, then parses the result and compares it with what was asked.
import { withoutPausing } from "../../pacer.js";
import { align } from "../../text/align.js";
import { lineEndingsOf, toCrlf } from "../../text/line-endings.js";
import { EditError } from "../edit-error.js";
import { cannotRemoveTop, notAContainer } from "./errors.js";
import {
  fingerprintOf,
  indexIn,
  isSame,
  isTable,
  type Key,
  memberOf,
  nested,
  placeOf,
  Reference,
  valueAt,
  withValueAt,
} from "./values.js";

/** After every member as the file has them. An object cannot tell that order, since it puts names like `404` first. */
export const LAST = Symbol("last");

export interface Insertion {
  parent: readonly Key[];
  /** An index in an array, or a name in a table. */
  key: Key;
  /** The name that it follows in a table. Undefined puts it first. */
  after?: string | typeof LAST;
  value: unknown;
  /** The caller's keys lead on into `value`, so it is a section more than a value. */
  isImplied?: boolean;
}

/** One parsed text. Each edit gives a new text. */
export interface Settings {
  value: unknown;
  replace(keys: readonly Key[], value: unknown): string;
  insert(insertion: Insertion): string;
  remove(keys: readonly Key[]): string;
  /** A container that is only implied by its members goes with the last of them. */
  dropsEmpty?: boolean;
}

/** With `compact`, new values are written on one line, in a form that nothing round them can change. */
export type Parse = (text: string, options: { compact: boolean }) => Settings;

type Edit = (settings: Settings) => string;

export function setValue(
  path: string,
  text: string,
  parse: Parse,
  keys: readonly Key[],
  value: unknown,
): string {
  const before = parse(text, { compact: false });
  const { edits, wanted } = plan(path, before.value, keys, value);
  if (edits.length === 0) return text;
  for (const compact of [false, true]) {
    let settings: Settings | undefined = compact ? parse(text, { compact }) : before;
    let edited = text;
    for (const edit of edits) {
      if (!settings) break;
      edited = edit(settings);
      // A file that is emptied on the way has no line left to take an ending from.
      if (lineEndingsOf(text) === "crlf") edited = toCrlf(edited);
      settings = parseIfValid(parse, edited, compact);
    }
    if (isSame(settings?.value, wanted)) return edited;
    if (settings?.dropsEmpty && isEmptied(settings.value, wanted, keys.slice(0, -1))) return edited;
  }
  throw new EditError(
    `${placeOf(path, keys)} cannot be ${value === undefined ? "removed" : "set"} without changing or breaking ` +
      "other values, as when something refers to it or a tag fixes its type. Use vsh.replace.",
  );
}

function parseIfValid(parse: Parse, text: string, compact: boolean): Settings | undefined {
  try {
    return parse(text, { compact });
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

/** Whether `actual` is `wanted` without the containers along `keys` that are empty. */
function isEmptied(actual: unknown, wanted: unknown, keys: readonly Key[]): boolean {
  if (keys.length === 0 || Object.keys(valueAt(wanted, keys) ?? {}).length > 0) return false;
  const pruned = withValueAt(wanted, keys, undefined);
  return isSame(actual, pruned) || isEmptied(actual, pruned, keys.slice(0, -1));
}

function plan(path: string, root: unknown, keys: readonly Key[], value: unknown) {
  const setting = (at: readonly Key[], fresh: unknown, edits: Iterable<Edit>) => ({
    edits: [...edits],
    wanted: withValueAt(root, at, fresh),
  });
  const nothing = { edits: [], wanted: root };
  let current = root;
  for (const [depth, given] of keys.entries()) {
    const [parent, rest] = [keys.slice(0, depth), keys.slice(depth + 1)];
    const place = placeOf(path, parent);
    if (current instanceof Reference) {
      if (isSame(valueAt(current.value(), [given, ...rest]), value)) return nothing;
      throw new EditError(
        `${place} is the alias *${current.name}. Set the value where &${current.name} is, or replace the alias whole.`,
      );
    }
    if (current === null) {
      if (value === undefined) return nothing;
      const fresh = nested([given, ...rest], value, place);
      return setting(parent, fresh, changes(parent, null, fresh));
    }
    if (typeof current !== "object") throw notAContainer(typeof current, given, place);
    const key = Array.isArray(current) ? indexIn(current.length, given, place) : String(given);
    const member = memberOf(current, key);
    if (member === undefined) {
      if (value === undefined) return nothing;
      const fresh = nested(rest, value, place);
      const insertion: Insertion = {
        parent,
        key,
        after: LAST,
        value: fresh,
        isImplied: rest.length > 0,
      };
      return setting([...parent, key], fresh, [(settings) => settings.insert(insertion)]);
    }
    current = member;
  }
  if (value !== undefined) return setting(keys, value, changes(keys, current, value));
  if (keys.length === 0) throw cannotRemoveTop(path);
  return setting(keys, undefined, [(settings) => settings.remove(keys)]);
}

/** Members that stay the same are not touched, so their comments and layout stay. */
function* changes(keys: readonly Key[], old: unknown, fresh: unknown): Generator<Edit> {
  if (isSame(old, fresh)) return;
  if (Array.isArray(old) && Array.isArray(fresh) && areAlike(old, fresh)) {
    yield* arrayChanges(keys, old, fresh);
  } else if (isTable(old) && isTable(fresh) && Object.keys(fresh).length > 0) {
    // Additions come first, so that the table is never empty, which would lose its layout.
    const names = Object.keys(fresh);
    for (const [index, key] of names.entries()) {
      const value = fresh[key];
      if (Object.hasOwn(old, key)) yield* changes([...keys, key], old[key], value);
      else yield (settings) => settings.insert({ parent: keys, key, after: names[index - 1], value });
    }
    for (const key of Object.keys(old))
      if (!Object.hasOwn(fresh, key)) yield (settings) => settings.remove([...keys, key]);
  } else yield (settings) => settings.replace(keys, fresh);
}

/** An empty array, one of tables and any other may each be written in a form that cannot hold the others. */
function areAlike(one: unknown[], other: unknown[]): boolean {
  return one.length > 0 && other.length > 0 && one.every(isTable) === other.every(isTable);
}

function* arrayChanges(keys: readonly Key[], old: unknown[], fresh: unknown[]): Generator<Edit> {
  const runs = withoutPausing(align(old.map(fingerprintOf), fresh.map(fingerprintOf)));
  // By the time of each run, all that is before it has its new index.
  for (const { oldFrom, oldTo, newFrom, newTo } of runs) {
    for (let key = newFrom, was = oldFrom; key < newTo; key++, was++) {
      if (was < oldTo) yield* changes([...keys, key], old[was], fresh[key]);
      else yield (settings) => settings.insert({ parent: keys, key, value: fresh[key] });
    }
    for (let extra = oldTo - oldFrom - (newTo - newFrom); extra > 0; extra--)
      yield (settings) => settings.remove([...keys, newTo]);
  }
}
