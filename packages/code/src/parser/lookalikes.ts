import type { Node } from "web-tree-sitter";
import type { Language } from "./languages.js";
import { VARIABLE } from "./variables.js";

/** The start of a notice, if the file has code that a reader would expect `pattern` to match, and that it does not. */
export function lookalikesIn(
  root: Node,
  { property, generator }: Language,
  pattern: string,
): string | undefined {
  const isName = /^[\w$]+$/.test(pattern) && !pattern.match(VARIABLE);
  if (property && isName && root.descendantsOfType(property).some((node) => node.text === pattern))
    return `A name does not match a property. For ${pattern} after a dot, use $A.${pattern} in`;

  const callee = /^(.*?(\w+))\(\$+\w*\)$/.exec(pattern);
  const isCalled = ({ parent }: Node) =>
    parent?.childForFieldName("function")?.text.endsWith(callee?.[2] ?? "");
  if (generator && callee && root.descendantsOfType(generator).some(isCalled))
    return `A generator is no list of arguments. Use ${callee[1]}($A for $B in $C) for such a call in`;
  return undefined;
}
