// From a pattern to an ast-grep rule. Left to itself, ast-grep takes a malformed pattern and matches nothing.
import type { Node } from "web-tree-sitter";
import type { Bindings } from "./ast-grep.js";
import { LANGUAGES, type Language, type LanguageName, type Surround } from "./languages.js";
import { errorsIn, withTree } from "./syntax-tree.js";
import { VARIABLE } from "./variables.js";

/** The grammar wants a string after `from`, but ast-grep matches a variable there if it gets the pattern alone. */
const MODULE_VARIABLE = /(?<=^(?:import|export)\b.*\bfrom\s+)\$[A-Z_]\w*/s;

/** Undefined if the pattern is not one whole piece of this language. */
export function compilePattern(bindings: Bindings, name: LanguageName, pattern: string): object | undefined {
  const language: Language = LANGUAGES[name];
  // As ast-grep does before it parses. The length stays the same.
  const code = pattern
    .replace(VARIABLE, (variable) => variable.replaceAll("$", language.expandoChar ?? "$"))
    .replace(MODULE_VARIABLE, (variable) => `"${variable.slice(2)}"`);

  const reading = ([before, after]: Surround) =>
    withTree(bindings, name, before + code + after, (_, root) => {
      const selector = kindAt(root, before.length, before.length + code.length);
      return selector === undefined ? [] : [{ pattern: { context: before + pattern + after, selector } }];
    });
  for (const group of language.surrounds) {
    const any = group.flatMap(reading);
    if (any.length > 0) return { rule: MODULE_VARIABLE.test(pattern) ? { pattern } : { any } };
  }
  return undefined;
}

/** The kind of the innermost node that is exactly this range, if ast-grep would pick that node by its kind. */
function kindAt(root: Node, start: number, end: number): string | undefined {
  // A variable may stand where the grammar wants more than a name, as for the arms of a `match`.
  const isVariable = (node: Node) => node.isError && /^[$µ]+[A-Z0-9_]*$/.test(node.text);
  if (!errorsIn(root).every(isVariable)) return undefined;
  const node = root.namedDescendantForIndex(start, end);
  if (!node?.parent || node.startIndex !== start || node.endIndex < end) return undefined;
  // Some nodes take in the line break that ends them.
  if (node.text.slice(end - start).trim() !== "" || node.type === "statement_list") return undefined;
  return root.descendantsOfType(node.type)[0]?.id === node.id ? node.type : undefined;
}
