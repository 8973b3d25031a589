// Splices in the text of a TOML file.
import { EditError } from "../edit-error.js";
import { type Brackets, HASH_COMMENTS, withMember, withoutMember } from "./brackets.js";
import type { Insertion, Settings } from "./set-value.js";
import { indentAt, lineEnd, lineStart, type Span, skip, spliceLines, withoutLines } from "./text-layout.js";
import { dataOf, type Entry, spanOf, startsWith, type TomlLayout } from "./toml-layout.js";
import { isTableArray, printKey, printSections, printValue } from "./toml-print.js";
import { isTable, type Key, type Table } from "./values.js";

export class TomlEditor implements Settings {
  readonly dropsEmpty = true;
  readonly value: Table;
  readonly #layout: TomlLayout;

  constructor(
    private readonly text: string,
    private readonly read: (text: string) => TomlLayout,
    private readonly compact: boolean,
  ) {
    this.#layout = read(text);
    this.value = dataOf(this.#layout);
  }

  replace(keys: readonly Key[], value: unknown): string {
    const old = this.#entryAt(keys)?.value;
    if (old) return spliceLines(this.text, ...old.range, printValue(value, this.compact, old));
    const hasHeader = this.#layout.sections.some((section) => isAt(section.keys, keys));
    if (keys.length === 0 || (hasHeader && isTable(value))) return this.#without(keys, { keepHeader: true });
    const rest = this.#editing(this.remove(keys));
    const parent = keys.slice(0, -1);
    const after = rest.#layout.entries.findLast(
      (entry) => isBelow(entry.keys, parent) && entry.depth <= parent.length,
    );
    return rest.insert({
      parent,
      key: keys.at(-1) as Key,
      after: after?.keys[parent.length] as string,
      value,
    });
  }

  remove(keys: readonly Key[]): string {
    return this.#without(keys, { keepHeader: false });
  }

  insert(insertion: Insertion): string {
    const { parent, key, value } = insertion;
    const { entries, sections } = this.#layout;
    // Those written in the parent's own section or brackets, or as dotted keys further up.
    const siblings = entries.filter((entry) => isBelow(entry.keys, parent) && entry.depth <= parent.length);
    const brackets = this.#entryAt(parent)?.value ?? siblings[0]?.within;
    if (brackets && brackets.type !== "TOMLValue") return this.#insertInline(insertion, brackets, siblings);

    const related = sections.filter((section) => startsWith(section.keys, parent));
    if (typeof key === "number") {
      if (!isTable(value))
        throw new EditError(`[[${printKey(parent)}]] can hold only tables. Set the array whole.`);
      const previous = related.findLast((section) => Number(section.keys[parent.length]) < key);
      const printed = printSections(parent, [value], this.compact);
      return previous || !related[0] ? this.#after(previous, printed) : this.#before(related[0], printed);
    }
    if (needsSection(insertion, siblings)) {
      const printed = printSections([...parent, key], value as Table, this.compact);
      return this.#after(
        related.at(-1) ?? sections.findLast((section) => startsWith(parent, section.keys)),
        printed,
      );
    }
    return this.#insertLine(insertion, siblings, related);
  }

  #insertLine(
    { parent, key, after, value }: Insertion,
    siblings: Entry[],
    related: TomlLayout["sections"],
  ): string {
    const { text } = this;
    const neighbour = after === undefined ? siblings[0] : previousOf(siblings, parent, after);
    const pair = this.#pair([...parent, key], neighbour?.depth ?? parent.length, value, neighbour);
    if (neighbour) {
      const line = indentAt(text, neighbour.start) + pair;
      const at = after === undefined ? lineStart(text, neighbour.start) : lineEnd(text, neighbour.end);
      return spliceLines(text, at, at, after === undefined ? `${line}\n` : `\n${line}`);
    }
    if (parent.length === 0)
      return related[0] ? this.#before(related[0], pair) : this.#after(undefined, pair);
    const own = related.find((section) => section.keys.length === parent.length);
    if (!own) return this.#after(related.at(-1), `[${printKey(parent)}]\n${pair}`);
    const at = lineEnd(text, own.start);
    return spliceLines(text, at, at, `\n${pair}`);
  }

  #insertInline(
    { parent, key, after, value }: Insertion,
    within: NonNullable<Entry["within"]>,
    siblings: Entry[],
  ): string {
    const list = this.#bracketsOf(within);
    if (typeof key === "number") {
      const like = siblings[Math.max(0, key - 1)]?.value;
      const isPlain = typeof value === "string" && like?.type === "TOMLValue" && like.kind !== "string";
      return withMember(this.text, list, key, () => printValue(value, this.compact || isPlain, like));
    }
    if (siblings.length === 0) return this.replace(parent, { [key]: value });
    const neighbour = after === undefined ? siblings[0] : previousOf(siblings, parent, after);
    const index =
      list.members.findIndex(({ start }) => start === neighbour?.start) + (after === undefined ? 0 : 1);
    return withMember(this.text, list, index, () =>
      this.#pair([...parent, key], neighbour?.depth ?? 0, value, neighbour),
    );
  }

  /** Removes the last thing that is written at or below `keys`, and then the others, so that no offset moves. */
  #without(keys: readonly Key[], { keepHeader }: { keepHeader: boolean }): string {
    const { entries, sections } = this.#layout;
    const removed = sections.filter((section) => (keepHeader ? isBelow : startsWith)(section.keys, keys));
    const outermost = entries.filter(
      (entry) => startsWith(entry.keys, keys) && entry.depth < keys.length + (keepHeader ? 1 : 0),
    );
    const inline = outermost.findLast((entry) => entry.within);
    if (inline?.within) {
      const list = this.#bracketsOf(inline.within);
      const index = list.members.findIndex(({ start }) => start === inline.start);
      const rest = withoutMember(this.text, list, index);
      return outermost.length > 1 ? this.#editing(rest).remove(keys) : rest;
    }
    const rest = [...removed.map((section) => this.#withBlankLines(section)), ...outermost]
      .sort((one, other) => other.start - one.start)
      .reduce(withoutLines, this.text);
    return removed[0]?.start === 0 ? rest.replace(/^(?:\r?\n)+/, "") : rest;
  }

  /** A section, and the blank lines that set it off from what is before it. */
  #withBlankLines({ start, end }: Span): Span {
    const before = this.text.slice(0, start).trimEnd().length;
    return { start: before === 0 ? start : skip(/[^\n]*\n/y, this.text, before), end };
  }

  /** `key = value`, with the spacing of its neighbour. */
  #pair(keys: readonly Key[], depth: number, value: unknown, like: Entry | undefined): string {
    const isTight = like && /\S=$/.test(this.text.slice(like.start, like.value.range[0]));
    return printKey(keys.slice(depth)) + (isTight ? "=" : " = ") + printValue(value, this.compact);
  }

  /** Adds a paragraph after `section`, or at the end of the file. */
  #after(section: Span | undefined, paragraph: string): string {
    const { text } = this;
    const at = lineEnd(text, section?.end ?? text.trimEnd().length);
    return spliceLines(text, at, at, at === 0 ? `${paragraph}\n` : `\n\n${paragraph}`);
  }

  /** Adds a paragraph before `section` and the comments directly above it. */
  #before(section: Span, paragraph: string): string {
    const { text } = this;
    let at = lineStart(text, section.start);
    while (at > 0 && /^[ \t]*#(?!:)/.test(text.slice(lineStart(text, at - 1), at)))
      at = lineStart(text, at - 1);
    return spliceLines(text, at, at, `${paragraph}\n\n`);
  }

  #entryAt(keys: readonly Key[]): Entry | undefined {
    return this.#layout.entries.find((entry) => isAt(entry.keys, keys));
  }

  #bracketsOf(node: NonNullable<Entry["within"]>): Brackets {
    const members = node.type === "TOMLArray" ? node.elements : node.body;
    return { ...spanOf(node), members: members.map(spanOf), comments: HASH_COMMENTS };
  }

  #editing(text: string): TomlEditor {
    return new TomlEditor(text, this.read, this.compact);
  }
}

const isAt = (keys: readonly Key[], other: readonly Key[]) =>
  keys.length === other.length && startsWith(keys, other);
const isBelow = (keys: readonly Key[], above: readonly Key[]) =>
  keys.length > above.length && startsWith(keys, above);

/** The entry of the name `after`, or else the last one, as when that name has a section of its own. */
function previousOf(siblings: Entry[], parent: readonly Key[], after: Insertion["after"]): Entry | undefined {
  return siblings.findLast((entry) => entry.keys[parent.length] === after) ?? siblings.at(-1);
}

/** A small table among plain values, such as one dependency, goes between braces. Any other gets a header. */
function needsSection({ parent, value, isImplied }: Insertion, siblings: readonly Entry[]): boolean {
  if (!isTableArray(value) && !(isTable(value) && Object.keys(value).length > 0)) return false;
  if (siblings.some((entry) => entry.depth < parent.length)) return false;
  if (isImplied) return !siblings.some((entry) => entry.value.type === "TOMLInlineTable");
  return parent.length === 0 || siblings.length === 0 || Object.values(value).some(isTable);
}
