/** Stands for any run of items: `*` among characters, `**` among segments. */
export const ANY_RUN = Symbol("any run");

/** One item: a literal, a test, or `ANY_RUN`. */
export type Token = string | ((item: string) => boolean) | typeof ANY_RUN;

export const isLiteral = (token: unknown): token is string => typeof token === "string";

/** Backtracks only to the latest `ANY_RUN`, so it takes at most tokens × items steps. */
export function matchTokens(
  tokens: readonly Token[],
  items: readonly string[],
  count = items.length,
): boolean {
  let next = 0;
  let lastRun = -1;
  let runEnd = 0;
  for (let at = 0; at < count; ) {
    const token = tokens[next];
    const item = items[at] as string;
    if (token === ANY_RUN) {
      lastRun = next++;
      runEnd = at;
    } else if (typeof token === "function" ? token(item) : token === item) {
      next++;
      at++;
    } else if (lastRun === -1) {
      return false;
    } else {
      next = lastRun + 1;
      at = ++runEnd;
    }
  }
  while (tokens[next] === ANY_RUN) next++;
  return next === tokens.length;
}

/** Whether `tokens` could match `items` followed by more. */
export function mayMatchBelow(tokens: readonly Token[], items: readonly string[]): boolean {
  for (const [at, item] of items.entries()) {
    const token = tokens[at];
    if (token === ANY_RUN) return true;
    if (typeof token === "function" ? !token(item) : token !== item) return false;
  }
  return tokens.length > items.length;
}
