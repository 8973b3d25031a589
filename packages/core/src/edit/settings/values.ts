// The plain data that a settings file stands for, and the keys that lead into it.
import { EditError } from "../edit-error.js";

export type Key = string | number;
export type Table = Record<string, unknown>;

/** A value that is written as a reference to another, such as a YAML alias. */
export class Reference {
  constructor(
    readonly name: string,
    readonly value: () => unknown,
  ) {}
}

export function isTable(value: unknown): value is Table {
  return (
    typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Reference)
  );
}

/** Undefined if there is none. What every object inherits, such as `constructor`, is no member. */
export function memberOf(container: unknown, key: Key): unknown {
  if (Array.isArray(container)) return typeof key === "number" ? container[key] : undefined;
  return isTable(container) && Object.hasOwn(container, key) ? container[key] : undefined;
}

export const valueAt = (root: unknown, keys: readonly Key[]): unknown => keys.reduce(memberOf, root);

/** The order of a table's keys does not count. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one instanceof Reference)
    return other instanceof Reference ? one.name === other.name : isSame(one.value(), other);
  if (other instanceof Reference) return isSame(other, one);
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  if (!isTable(one) || !isTable(other)) return one === other || Object.is(one, other);
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length && keys.every((key) => isSame(one[key], memberOf(other, key)))
  );
}

/** Values with the same fingerprint are the same. */
export function fingerprintOf(value: unknown): string {
  if (value instanceof Reference) return `*${value.name}`;
  if (Array.isArray(value)) return `[${value.map(fingerprintOf)}]`;
  if (!isTable(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const members = Object.entries(value).map(
    ([key, member]) => `${JSON.stringify(key)}:${fingerprintOf(member)}`,
  );
  return `{${members.sort()}}`;
}

/** A copy of `root` with `value` at `keys`, or with nothing there if that is undefined. The parent must exist. */
export function withValueAt(root: unknown, [key, ...rest]: readonly Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const member = withValueAt(memberOf(root, key), rest, value);
  if (Array.isArray(root)) return root.toSpliced(Number(key), 1, ...(member === undefined ? [] : [member]));
  const entries = Object.entries({ ...(root as Table), [key]: member });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}

/** How a message names the value at `keys`. */
export function placeOf(path: string, keys: readonly Key[]): string {
  return `${path}: ${keys.length === 0 ? "the top value" : JSON.stringify(keys)}`;
}

/** The index that `key` means in an array of this length, where one past the end appends. */
export function indexIn(length: number, key: Key, place: string): number {
  if (typeof key === "number" && key >= -1 && key <= length) return key === -1 ? length : key;
  const indexes = `an index from 0 to ${length} (the last, or -1, appends)`;
  throw new EditError(`${place} is an array: give ${indexes}, not ${JSON.stringify(key)}.`);
}

/** `value` inside the tables and arrays that `keys` call for. */
export function nested(keys: readonly Key[], value: unknown, place: string): unknown {
  return keys.reduceRight((inner, key) => {
    if (typeof key === "string") return { [key]: inner };
    if (key > 0) throw new EditError(`${place} has no array yet in which to set index ${key}.`);
    return [inner];
  }, value);
}
