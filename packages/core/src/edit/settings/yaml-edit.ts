// Splices in the text of one YAML document. Printing the whole document again would reformat other lines.
import type { Document } from "yaml";
import { type Brackets, HASH_COMMENTS, withMember, withoutMember } from "./brackets.js";
import { type Insertion, LAST } from "./set-value.js";
import { lineEnd, lineStart, skip, splice, spliceLines, startsLine, withoutLines } from "./text-layout.js";
import type { Key } from "./values.js";
import {
  type Collection,
  endOf,
  isBlockScalar,
  isCollection,
  type Member,
  membersOf,
} from "./yaml-layout.js";
import { indented, printBlock, printFlow, styleOf, type YamlStyle, yaml } from "./yaml-print.js";

export class YamlEditor {
  readonly #style: YamlStyle;

  constructor(
    private readonly text: string,
    private readonly document: Document.Parsed | undefined,
    private readonly compact: boolean,
  ) {
    this.#style = styleOf(text);
  }

  replace(keys: readonly Key[], value: unknown): string {
    if (keys.length === 0) return this.#replaceTop(value);
    const { text } = this;
    const { collection, members, index } = this.#find(keys);
    const member = members[index] as Member;
    const { node, headEnd } = member;
    const isLeftOut = member.end === headEnd;
    const isInline = !isLeftOut && !isBlockScalar(node) && !(isCollection(node) && !node.flow);
    const printed = collection.flow ? ` ${this.#flow(value, member)}` : this.#block(value, member);
    const [head = "", ...lines] = printed.split("\n");

    if (node && isInline && lines.length === 0) return splice(text, node.range[0], member.end, head.slice(1));
    if (collection.flow)
      return splice(text, headEnd, headEnd, text[headEnd - 1] === ":" ? printed : `:${printed}`);
    // The comment on the value's first line stays on that line.
    const commentAt = isInline ? member.end : skip(/(?:[ \t]+[|>][\d+-]*)?/y, text, headEnd);
    const comment = /^[ \t]+#.*/.exec(text.slice(commentAt, lineEnd(text, commentAt)))?.[0] ?? "";
    const end = Math.max(member.end, commentAt + comment.length);
    return spliceLines(text, headEnd, end, [head + comment, ...lines].join("\n"));
  }

  insert({ parent, key, after, value }: Insertion): string {
    const { text } = this;
    const collection = this.#collectionAt(parent);
    const members = membersOf(text, collection);
    const name = typeof key === "string" ? key : undefined;
    if (members.length === 0) return this.replace(parent, name === undefined ? [value] : { [name]: value });
    const index = typeof key === "number" ? key : indexAfter(members, after);
    const neighbour = members[Math.max(0, index - 1)] as Member;
    // A new item of a list is quoted as its neighbour is.
    const like = {
      ...neighbour,
      name,
      hasProperties: false,
      node: name === undefined ? neighbour.node : null,
    };
    const label = name === undefined ? "" : `${printFlow(name, this.#style)}:`;
    if (collection.flow) {
      const member = `${label} ${this.#flow(value, like)}`.trimStart();
      return withMember(text, bracketsOf(collection, members), index, () => member);
    }
    const member = (label || "-") + this.#block(value, like, { isNew: true });
    const newLine = `\n${" ".repeat(neighbour.column)}`;
    if (index === 0) return spliceLines(text, neighbour.start, neighbour.start, member + newLine);
    const at = lineEnd(text, neighbour.end);
    return spliceLines(text, at, at, newLine + member);
  }

  remove(keys: readonly Key[]): string {
    const { text } = this;
    const { collection, members, index } = this.#find(keys);
    if (collection.flow) return withoutMember(text, bracketsOf(collection, members), index);
    if (members.length === 1) return this.replace(keys.slice(0, -1), yaml().isSeq(collection) ? [] : {});
    const member = members[index] as Member;
    if (startsLine(text, member.start)) return withoutLines(text, member);
    // It shares its line with a dash, which passes to what comes next.
    return splice(text, member.start, skip(/\s*/y, text, lineEnd(text, member.end)));
  }

  #replaceTop(value: unknown): string {
    const { text } = this;
    const node = this.document?.contents ?? null;
    const isFlow = this.compact || (isCollection(node) && node.flow && node.items.length > 0);
    const block = printBlock(value, this.#style, true);
    const printed = isFlow ? printFlow(value, this.#style) : block.slice(1).replaceAll("\n  ", "\n");
    const end = endOf(text, node);
    if (node && end !== undefined) {
      const isAlone = startsLine(text, node.range[0]);
      return spliceLines(
        text,
        node.range[0],
        end,
        isAlone ? indented(printed, node.range[0] - lineStart(text, node.range[0])) : `\n${printed}`,
      );
    }
    const at = node ? lineEnd(text, node.range[0]) : text.length;
    return spliceLines(text, at, at, lineStart(text, at) === at ? `${printed}\n` : `\n${printed}`);
  }

  #flow(value: unknown, { node }: Member): string {
    if (this.compact && typeof value === "string") return JSON.stringify(value);
    return printFlow(value, this.#style, yaml().isScalar(node) ? node.type : undefined);
  }

  /** What follows the colon or dash of `member`. */
  #block(value: unknown, member: Member, { isNew = false } = {}): string {
    const { node, name, column } = member;
    const staysFlow = isCollection(node) && node.flow && node.items.length > 0 && typeof value === "object";
    if (this.compact || staysFlow) return ` ${this.#flow(value, member)}`;
    const type = yaml().isScalar(node) && !(isNew && isBlockScalar(node)) ? node.type : undefined;
    // After an anchor, a collection cannot start on the line of its dash: the anchor would be its first key's.
    const isItem = name === undefined && !member.hasProperties;
    const style = name === undefined && !isItem ? { ...this.#style, indentSeq: true } : this.#style;
    return indented(printBlock(value, style, isItem, type), column);
  }

  #collectionAt(keys: readonly Key[]): Collection {
    if (keys.length === 0) return this.document?.contents as Collection;
    const { members, index } = this.#find(keys);
    return members[index]?.node as Collection;
  }

  #find(keys: readonly Key[]): { collection: Collection; members: Member[]; index: number } {
    const collection = this.#collectionAt(keys.slice(0, -1));
    const members = membersOf(this.text, collection);
    const key = keys.at(-1);
    const index = yaml().isSeq(collection)
      ? Number(key)
      : members.findLastIndex(({ name }) => name === String(key));
    return { collection, members, index };
  }
}

function indexAfter(members: readonly Member[], after: Insertion["after"]): number {
  if (after === LAST) return members.length;
  return after === undefined ? 0 : members.findLastIndex(({ name }) => name === after) + 1;
}

function bracketsOf({ range: [start, end] }: Collection, members: Member[]): Brackets {
  return { start, end, members, comments: HASH_COMMENTS };
}
