import type { SgNode } from "@ast-grep/wasm";
import type { Node } from "web-tree-sitter";
import type { Bindings } from "./ast-grep.js";
import { LANGUAGES, type Language } from "./languages.js";
import { KEPT_PATTERNS } from "./limits.js";
import { lookalikesIn } from "./lookalikes.js";
import type { Analysis, Capture, Question, Span, SyntaxMatch } from "./messages.js";
import { compilePattern } from "./pattern.js";
import { errorsIn, withTree } from "./syntax-tree.js";
import { capturedBy, nameOf } from "./variables.js";

export class Analyzer {
  readonly #rules = new Map<string, object | undefined>();

  analyze(bindings: Bindings, { language: name, text, pattern }: Question): Analysis {
    const language: Language = LANGUAGES[name];
    const key = `${name} ${pattern}`;
    if (pattern !== undefined && !this.#rules.has(key)) {
      if (this.#rules.size === KEPT_PATTERNS) this.#rules.clear();
      this.#rules.set(key, compilePattern(bindings, name, pattern));
    }
    const rule = pattern === undefined ? undefined : this.#rules.get(key);
    const variables = capturedBy(pattern ?? "");

    return withTree(bindings, name, text, (root, syntax) => {
      const matches = rule && root.findAll(rule).map((node) => matchOf(node, variables, language));
      const ofKinds = (kinds: readonly string[]) =>
        matches?.length ? syntax.descendantsOfType([...kinds]) : [];
      return {
        matches,
        errors: errorsIn(syntax).map(spanOf),
        comments: ofKinds(language.comments).map(spanOf),
        strings: ofKinds(language.strings)
          .filter((node) => node.startPosition.row < node.endPosition.row)
          .map(spanOf),
        lookalikes: matches && pattern ? lookalikesIn(syntax, language, pattern) : undefined,
      };
    });
  }
}

const spanOf = (node: Node): Span => ({ start: node.startIndex, end: node.endIndex });

function matchOf(node: SgNode, variables: readonly string[], { comments }: Language): SyntaxMatch {
  const captures: Record<string, Capture> = {};
  for (const variable of variables) {
    const name = nameOf(variable);
    const nodes = variable.startsWith("$$$")
      ? node.getMultipleMatches(name)
      : [node.getMatch(name) ?? []].flat();
    const parts = nodes.map((part) => ({ kind: part.kind(), ...spanThenFree(part) }));
    const items = parts.findLastIndex(({ kind }) => kind !== "," && !comments.includes(kind)) + 1;
    const trailing = parts.slice(items);
    const start = parts[0]?.start ?? 0;
    captures[variable] = { start, end: parts[items - 1]?.end ?? start };
    if (trailing.some(({ kind }) => kind !== ",")) {
      const hasComma = trailing.some(({ kind }) => kind === ",");
      Object.assign(captures[variable], { commentsEnd: parts.at(-1)?.end, hasComma });
    }
  }
  return { ...spanThenFree(node), captures };
}

function spanThenFree(node: SgNode): Span {
  const range = node.range();
  const { start, end } = range;
  const span = { start: start.index, end: end.index };
  for (const handle of [start, end, range, node]) handle.free();
  return span;
}
