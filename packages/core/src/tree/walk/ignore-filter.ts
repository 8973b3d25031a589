import { MAX_IGNORE_FILTER_TEXTS } from "../../limits.js";
import { escapeRegExp } from "../../text/escape-regexp.js";

const ONE_CHARACTER = /\\[^/]|\[[!^]?[\w.-]+\]/gu;
/** What is left of a rule's rarer forms once those are a `?`: an escape, a class, odd space, or a `**` within a name. */
const UNUSUAL = /[[\\]|[^\S ]|[^/]\*\*|\*\*[^/]|\/\/|\/\*\*\/$/;
/** More of a rule would hardly tell more names apart. */
const TEXT_CHARS = 32;

/**
 * Tells at a glance that none of an ignore file's rules can match an entry. That holds for nearly all entries, and
 * trying an ordinary file's rules one by one takes longer than the rest of a walk.
 */
export class IgnoreFilter {
  /** From rules that end in a plain name, such as `dist/`. */
  readonly #names = new Set<string>();
  /** Text from the last segment of rules such as `*.log`. */
  readonly #inName: RegExp;
  /** Text from the folders of rules that may match any name, such as `.yarn/*`. */
  readonly #inFolder: RegExp;

  constructor(rules: readonly string[]) {
    const [inName, inFolder] = [new Set<string>(), new Set<string>()];
    for (const rule of rules.filter((it) => !it.startsWith("!"))) {
      const plain = rule.replace(ONE_CHARACTER, "?").replace(/(?<! ) +$/, "");
      const segments = UNUSUAL.test(plain) ? ["*"] : plain.replace(/\/$/, "").split("/");
      const last = segments.at(-1) ?? "";
      if (!/[*?]/.test(last)) this.#names.add(last);
      else if (/[^*?]/.test(last)) inName.add(longestText(last));
      else inFolder.add(longestText(segments.join("*")));
    }
    this.#inName = anyOf(inName);
    this.#inFolder = anyOf(inFolder);
  }

  mayMatchName(name: string): boolean {
    return this.#names.has(name) || this.#inName.test(name);
  }

  /** Whether an entry of `folder` may match whatever its name. */
  mayMatchAllIn(folder: string): boolean {
    return this.#inFolder.test(folder);
  }
}

function longestText(pattern: string): string {
  const longest = pattern.split(/[*?]/).reduce((most, text) => (text.length > most.length ? text : most));
  return longest.slice(0, TEXT_CHARS);
}

function anyOf(texts: ReadonlySet<string>): RegExp {
  if (texts.size === 0) return /(?!)/;
  return texts.size > MAX_IGNORE_FILTER_TEXTS ? /^/ : new RegExp([...texts].map(escapeRegExp).join("|"));
}
