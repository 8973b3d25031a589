import { MAX_FINDING_MESSAGE_LENGTH } from "../limits.js";
import { EFFECTS, type Finding } from "../model/finding.js";
import { comparePaths } from "../paths.js";
import type { RuleHit } from "./pack.js";

function hitOf(answer: unknown): RuleHit | undefined {
  if (answer === true) return {};
  if (typeof answer === "string") return answer === "" ? undefined : { message: answer };
  if (typeof answer !== "object" || Object.getPrototypeOf(answer) !== Object.prototype) return undefined;
  const { message, paths, ...rest } = answer as Record<string, unknown>;
  const isValid =
    Object.keys(rest).length === 0 &&
    (message === undefined || (typeof message === "string" && message !== "")) &&
    (paths === undefined || (Array.isArray(paths) && paths.every((path) => typeof path === "string")));
  return isValid ? ({ message, paths } as RuleHit) : undefined;
}

export class InvalidAnswer extends Error {
  override readonly name = "InvalidAnswer";
}

/** What a rule returned, as hits. Throws `InvalidAnswer` for anything that is not a `RuleResult`. */
export function hitsOf(result: unknown): RuleHit[] {
  if (result instanceof Promise) {
    // Left alone, its rejection would end the host's process.
    result.catch(() => {});
    throw new InvalidAnswer("returned a promise, but rules must be synchronous");
  }
  const hits: RuleHit[] = [];
  for (const answer of Array.isArray(result) ? result : [result]) {
    if (answer === false || answer === undefined || answer === null) continue;
    const hit = hitOf(answer);
    if (!hit)
      throw new InvalidAnswer("returned something that is not a boolean, a message or { message, paths }");
    hits.push(hit);
  }
  return hits;
}

/** A part of a finding. */
export type Hit = Omit<Finding, "paths"> & { paths: readonly string[] };

/** Merges hits into one finding for each rule and message, in an order that depends on nothing else. */
export class FindingSet {
  readonly #byKey = new Map<string, Finding>();
  /** One rule often says the same of change after change. */
  #last: Finding | undefined;

  add({ rule, effect, message: whole, paths }: Hit): void {
    const isLong = whole.length > MAX_FINDING_MESSAGE_LENGTH;
    const message = isLong ? `${whole.slice(0, MAX_FINDING_MESSAGE_LENGTH - 1).toWellFormed()}…` : whole;
    let finding = this.#last;
    if (finding?.rule !== rule || finding.effect !== effect || finding.message !== message) {
      const key = `${EFFECTS.indexOf(effect)} ${rule} ${message}`;
      finding = this.#byKey.get(key) ?? { rule, effect, message, paths: [] };
      this.#byKey.set(key, finding);
      this.#last = finding;
    }
    for (const path of paths) finding.paths.push(path);
  }

  sorted(): Finding[] {
    return [...this.#byKey]
      .sort(([a], [b]) => comparePaths(a, b))
      .map(([, finding]) => ({
        ...finding,
        paths: finding.paths.sort().filter((path, at, paths) => at === 0 || path !== paths[at - 1]),
      }));
  }
}
