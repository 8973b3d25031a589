// Edits of JSON text that touch only the value concerned. The parser's own `modify` reformats the whole line.
import type { Node as JsonNode, ParseError } from "jsonc-parser";
import { onDemand } from "../../on-demand.js";
import { type Brackets, SLASH_COMMENTS, withMember, withoutMember } from "./brackets.js";
import { cannotRemoveTop, doesNotParse, notAContainer } from "./errors.js";
import { indentAt, type Span, spansLines, splice, spliceLines, startsLine } from "./text-layout.js";
import { indexIn, type Key, nested, placeOf } from "./values.js";

const jsonc = onDemand<typeof import("jsonc-parser")>("jsonc-parser");

/** A value is replaced whole, and not member by member, since the order of its keys may be the change. */
export function setInJson(path: string, text: string, keys: readonly Key[], value: unknown): string {
  let node = parse(path, text);
  for (const [depth, key] of keys.entries()) {
    const place = placeOf(path, keys.slice(0, depth));
    const index = memberIndex(node, key, place);
    const member = node.children?.[index];
    if (!member) {
      if (value === undefined) return text;
      const name = node.type === "object" ? String(key) : undefined;
      return withLast(text, node, name, nested(keys.slice(depth + 1), value, place));
    }
    if (value === undefined && depth === keys.length - 1) {
      const rest = withoutMember(text, bracketsOf(node), index);
      // With a repeated key, removing the one that counts would bring the other back.
      return node.type === "object" ? setInJson(path, rest, keys, undefined) : rest;
    }
    node = member.type === "property" ? (member.children?.[1] ?? member) : member;
  }
  if (value === undefined) throw cannotRemoveTop(path);
  return JSON.stringify(jsonc().getNodeValue(node)) === JSON.stringify(value)
    ? text
    : withValue(text, node, value);
}

function parse(path: string, text: string): JsonNode {
  const errors: ParseError[] = [];
  const tree = jsonc().parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (tree && !error) return tree;
  const reason = error ? jsonc().printParseErrorCode(error.error) : "it is empty";
  throw doesNotParse(path, "JSON or JSONC", text, error?.offset ?? 0, reason);
}

/** Of a property or an element. There is none at that index if one can be added. */
function memberIndex({ type, children = [] }: JsonNode, key: Key, place: string): number {
  if (type === "object")
    return children.findLastIndex((property) => property.children?.[0]?.value === String(key));
  if (type !== "array") throw notAContainer(type, key, place);
  return indexIn(children.length, key, place);
}

const spanOf = ({ offset, length }: JsonNode): Span => ({ start: offset, end: offset + length });
const bracketsOf = (node: JsonNode): Brackets => ({
  ...spanOf(node),
  members: node.children?.map(spanOf) ?? [],
  comments: SLASH_COMMENTS,
});
const indentUnit = (text: string): string => /^[ \t]+(?=["[{\w-])/m.exec(text)?.[0] ?? "  ";

/** Over several lines at `indent`, or on one if that is undefined. */
function print(text: string, value: unknown, indent: string | undefined): string {
  if (indent === undefined) return JSON.stringify(value);
  return JSON.stringify(value, null, indentUnit(text)).replaceAll("\n", `\n${indent}`);
}

function withValue(text: string, node: JsonNode, value: unknown): string {
  const { offset } = node.parent?.type === "property" ? node.parent : node;
  const span = spanOf(node);
  const isInline = node.children?.length ? !spansLines(text, span) : !startsLine(text, offset);
  return spliceLines(
    text,
    span.start,
    span.end,
    print(text, value, isInline ? undefined : indentAt(text, offset)),
  );
}

/** Adds a last property, or with no `name` a last element. */
function withLast(text: string, container: JsonNode, name: string | undefined, value: unknown): string {
  const list = bracketsOf(container);
  const gap = /":[^\s]/.test(text) && !/":\s/.test(text) ? "" : " ";
  const member = (indent?: string) =>
    (name === undefined ? "" : `${JSON.stringify(name)}:${gap}`) + print(text, value, indent);
  if (list.members.length > 0 || (container.parent && !text.trim().includes("\n")))
    return withMember(text, list, list.members.length, member, gap);

  const outer = indentAt(text, list.start);
  const indent = outer + indentUnit(text);
  const afterComments = list.start + text.slice(list.start, list.end - 1).trimEnd().length;
  const emptied = splice(text, afterComments, list.end - 1);
  return spliceLines(emptied, afterComments, afterComments, `\n${indent}${member(indent)}\n${outer}`);
}
