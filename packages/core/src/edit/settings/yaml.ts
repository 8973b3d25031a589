import type { Document } from "yaml";
import { EditError } from "../edit-error.js";
import { doesNotParse } from "./errors.js";
import { type Settings, setValue } from "./set-value.js";
import { isSame, type Key, Reference, valueAt } from "./values.js";
import { YamlEditor } from "./yaml-edit.js";
import { nameOf } from "./yaml-layout.js";
import { keepingMerges, merged, refuseInherited } from "./yaml-merges.js";
import { yaml } from "./yaml-print.js";

/** `index` picks one document of several, from 0. */
export function setInYaml(
  path: string,
  text: string,
  keys: readonly Key[],
  value: unknown,
  index?: number,
): string {
  const parse = (source: string, { compact }: { compact: boolean }): Settings => {
    const document = documentOf(path, source, index);
    const editor = new YamlEditor(source, document, compact);
    return {
      value: document ? dataOf(document, document.contents) : null,
      replace: (at, fresh) => editor.replace(at, fresh),
      insert: (insertion) => editor.insert(insertion),
      remove: (at) => editor.remove(at),
    };
  };
  if (text.includes("<<")) {
    const written = parse(text, { compact: false }).value;
    if (isSame(valueAt(merged(written), keys), value)) return text;
    refuseInherited(path, written, keys, value);
    return setValue(path, text, parse, keys, keepingMerges(valueAt(written, keys), value));
  }
  return setValue(path, text, parse, keys, value);
}

/** Undefined if the file holds only comments. */
function documentOf(path: string, text: string, index: number | undefined): Document.Parsed | undefined {
  const options = { keepSourceTokens: true, prettyErrors: false, logLevel: "error", merge: false } as const;
  const all = yaml().parseAllDocuments(text, options);
  const [error] = all.flatMap((document) => document.errors);
  if (error) throw doesNotParse(path, "YAML", text, error.pos[0], error.message);
  // A `---` with nothing after it, at the top or the end of a file, is no document of its own.
  const filled = all.filter(({ contents }) => contents && contents.range[0] < contents.range[1]);
  if (index === undefined ? filled.length > 1 : index >= Math.max(1, filled.length)) {
    const documents = `${filled.length} ${filled.length === 1 ? "document" : "documents"}`;
    throw new EditError(`${path} holds ${documents}. Pick one with the option document, counted from 0.`);
  }
  return filled[index ?? 0] ?? all[0];
}

/** As it is written: aliases are not followed, so that an edit under an anchor counts as one change. */
function dataOf(document: Document.Parsed, node: unknown): unknown {
  const { isAlias, isMap, isPair, isScalar, isSeq } = yaml();
  if (isAlias(node)) {
    const target = node.resolve(document);
    if (!target) throw new EditError(`The alias *${node.source} has no anchor before it.`);
    return new Reference(node.source, () => dataOf(document, target));
  }
  if (isSeq(node)) return node.items.map((item) => dataOf(document, item));
  if (isMap(node) || isPair(node)) {
    const pairs = isMap(node) ? node.items : [node];
    for (const { key, value } of pairs) if (nameOf(key) === "<<") refuseEndlessMerge(document, value);
    return Object.fromEntries(pairs.map(({ key, value }) => [nameOf(key), dataOf(document, value)]));
  }
  if (!isScalar(node)) return null;
  // A date or `!!binary` is an object, and counts by its text.
  return typeof node.value === "object" && node.value !== null ? node.source : node.value;
}

/** A table that inherits from itself, or from one that holds it, has no end. */
function refuseEndlessMerge(document: Document.Parsed, sources: unknown): void {
  const { isAlias, isSeq } = yaml();
  for (const alias of (isSeq(sources) ? sources.items : [sources]).filter(isAlias)) {
    const anchorEnd = alias.resolve(document)?.range?.[1] ?? 0;
    if ((alias.range?.[0] ?? 0) < anchorEnd)
      throw new EditError(
        `<<: *${alias.source} is inside &${alias.source} itself. Use vsh.replace or vsh.write.`,
      );
  }
}
