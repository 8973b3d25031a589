import { endsInBuiltIn, hasBuiltIn, hasStateFolder } from "./built-in-protection.js";
import { foldedPatterns } from "./globs.js";
import { matchTokens, type Token } from "./sequence.js";
import { foldSegments } from "./spelling.js";

/** Plain data, so that it can go to a worker. The built-in names are implied. */
export interface ProtectionSpec {
  protect: string[];
  unprotect: string[];
}

export interface Protection {
  /** Whether the path, or any folder above it, is protected. */
  covers(path: string): boolean;
  /** The same, given that the path's parent is not protected. `name` is its last segment. */
  coversEntry(path: string, name: string): boolean;
}

/** How many of `names` make the shortest path that `pattern` matches; 0 if there is none. */
function depthOfMatch(pattern: Token[], names: string[]): number {
  for (let depth = 1; depth <= names.length; depth++) if (matchTokens(pattern, names, depth)) return depth;
  return 0;
}

/**
 * How deep an `unprotect` glob opens the way to `names`. Only the folders that it spells out count, so
 * that "secrets/README.md" leads through "secrets" while "*.pem" does not lead through ".ssh".
 */
function depthOpened(pattern: Token[], names: string[]): number {
  let depth = 0;
  while (depth < names.length && pattern[depth] === names[depth]) depth++;
  return depth === names.length || matchTokens(pattern, names) ? depth : 0;
}

const compiled = new WeakMap<ProtectionSpec, Protection>();

export function compileProtection(spec: ProtectionSpec): Protection {
  const protection = compiled.get(spec) ?? compile(spec);
  compiled.set(spec, protection);
  return protection;
}

function compile(spec: ProtectionSpec): Protection {
  const protect = spec.protect.flatMap(foldedPatterns);
  const unprotect = spec.unprotect.flatMap(foldedPatterns);

  if (unprotect.length === 0) {
    const isListed = (path: string) => {
      if (protect.length === 0) return false;
      const names = foldSegments(path);
      return protect.some((pattern) => depthOfMatch(pattern, names) > 0);
    };
    return {
      covers: (path) => hasBuiltIn(path) || isListed(path),
      coversEntry: (path, name) => endsInBuiltIn(path, name) || isListed(path),
    };
  }

  // A folder may be open for the sake of one entry, so an open parent says nothing about the others.
  const covers = (path: string) => {
    if (protect.length === 0 && !hasBuiltIn(path)) return false;
    if (hasStateFolder(path)) return true;
    const names = foldSegments(path);
    const opened = Math.max(...unprotect.map((pattern) => depthOpened(pattern, names)));
    const isLifted = (depth: number) =>
      depth <= opened || unprotect.some((pattern) => matchTokens(pattern, names, depth));
    return (
      names.some(
        (name, index) => endsInBuiltIn(names.slice(0, index + 1).join("/"), name) && !isLifted(index + 1),
      ) || protect.some((pattern) => depthOfMatch(pattern, names) > opened)
    );
  };
  return { covers, coversEntry: covers };
}

/** Whether `now` may protect a path that `then` did not. */
export function isTighter(now: ProtectionSpec, then: ProtectionSpec): boolean {
  return (
    now.protect.some((glob) => !then.protect.includes(glob)) ||
    then.unprotect.some((glob) => !now.unprotect.includes(glob))
  );
}
