import type { AnyNode, Function as FunctionNode } from "acorn";
import { HOOKS } from "../layout.js";
import { trackAsyncFunction } from "./async-functions.js";
import { Edits } from "./edits.js";
import { argumentsFor, findEntry, isFunction } from "./entry.js";
import { lastExpressions } from "./last-expression.js";
import { isModule, rewriteModule } from "./modules.js";
import { type Parsed, walk } from "./parse.js";

const NESTED_REWRITES = /\b(?:async|import|throw)\b|\b(?:const|let|var)\s*[{[]/;

/** Rewrites a program of any shape as one async function of its `Hooks`, with every line in its place. */
export function compile({ text, tree }: Parsed, addedFunctions: readonly string[]): string {
  const edits = new Edits(text);
  const entry = findEntry(tree);
  const results = new Set(lastExpressions(edits, tree.body));
  const strict =
    isModule(tree) || tree.body.some((node) => "directive" in node && node.directive === "use strict");
  let head = strict ? '"use strict";' : "";
  if (addedFunctions.length > 0) head += `${HOOKS}.addFunctions(${JSON.stringify(addedFunctions)});`;
  head += rewriteModule(edits, tree);
  if (entry) {
    const reference = entry.reference ?? `${HOOKS}.exported`;
    head += `${HOOKS}.offer(()=>[${reference},${argumentsFor(entry)}]);`;
  }

  const enter = (node: AnyNode, parent: AnyNode | undefined) => {
    if (results.has(node)) return yieldValue(edits, node, entry && !entry.reference);
    if (!isFunction(node)) return rewriteOther(edits, node, parent);
    const leave = node.async && !node.generator ? trackAsyncFunction(edits, node, parent) : undefined;
    const leaveBody = node === entry?.definition ? markEntered(edits, node) : undefined;
    return () => {
      leaveBody?.();
      leave?.();
    };
  };
  // Most programs have nothing to rewrite below the top level.
  if (entry || NESTED_REWRITES.test(text)) walk(tree, enter);
  else for (const node of results) yieldValue(edits, node, false)();

  return `(async function(${HOOKS}){${head}${edits.apply()}\n})`;
}

function yieldValue(edits: Edits, statement: AnyNode, isEntry: boolean | undefined): () => void {
  edits.insert(statement.start, isEntry ? `;{${HOOKS}.exported=(` : "{return(");
  const end = statement.end - Number(edits.text[statement.end - 1] === ";");
  return () => (end < statement.end ? edits.replace(end, statement.end, ")}") : edits.insert(end, ")}"));
}

/** Lets the guest see whether the program called its entry itself. */
function markEntered(edits: Edits, node: FunctionNode): (() => void) | undefined {
  if (node.body.type === "BlockStatement") {
    edits.insert(node.body.start + 1, `${HOOKS}.entered=true;`);
    return undefined;
  }
  edits.insert(node.body.start, `(${HOOKS}.entered=true,`);
  return () => edits.insert(node.body.end, ")");
}

function rewriteOther(edits: Edits, node: AnyNode, parent: AnyNode | undefined): (() => void) | undefined {
  if (node.type === "ImportExpression") {
    edits.replace(node.start, node.start + "import".length, `${HOOKS}.importLater`);
  } else if (node.type === "MetaProperty" && node.meta.name === "import") {
    edits.replace(node.start, node.end, `${HOOKS}.meta`);
  } else if (node.type === "ExportDefaultDeclaration") {
    // An anonymous function was a declaration, and is now an expression that the next line could continue.
    return () => edits.insert(node.end, ";");
  } else if (node.type === "ThrowStatement") {
    // Only an Error knows its own line.
    edits.insert(node.argument.start, ` ${HOOKS}.thrown(${edits.lineOf(node.start)},(`);
    return () => edits.insert(node.argument.end, "))");
  } else if (destructures(node) && (parent?.type === "Program" || parent?.type === "BlockStatement")) {
    // QuickJS records no position for a pattern, and would blame the statement before. This is one.
    edits.insert(node.start, `${HOOKS}.entered;`);
  }
  return undefined;
}

function destructures(node: AnyNode): boolean {
  if (node.type === "ForOfStatement") return destructures(node.left);
  return node.type === "VariableDeclaration" && node.declarations.some(({ id }) => id.type !== "Identifier");
}
