import type { TypedState } from "../../model/change.js";
import { nameOf } from "../../paths.js";

/** A file that a command took from a path, or one that it put there. */
export interface MoveHalf {
  path: string;
  /** Unknown if the disk's version has changed since the command saw it. */
  digest: string | undefined;
  size: number;
  mtimeMs: number | undefined;
  /** The path has no other file: none is left there, or none was there before. */
  isAlone: boolean;
}

export function halfOf(
  path: string,
  { state }: TypedState,
  mtimeMs: number | undefined,
  isAlone: boolean,
): MoveHalf {
  return { path, digest: state.digest ?? undefined, size: state.size, mtimeMs, isAlone };
}

const timeOf = ({ size, mtimeMs }: MoveHalf) => mtimeMs !== undefined && `${size} ${Math.round(mtimeMs)}`;

/** From the surest sign of a move to the least. A move keeps a file's time, and one with edits usually its name. */
const SIGNS: ((half: MoveHalf, isSource: boolean) => string | false | undefined)[] = [
  ({ digest, path }) => digest && `${digest} ${nameOf(path)}`,
  ({ digest, size }) => size > 0 && digest,
  (half, isSource) => (half.isAlone || !isSource) && timeOf(half) && `${timeOf(half)} ${nameOf(half.path)}`,
  (half, isSource) => (half.isAlone || !isSource) && timeOf(half),
  ({ isAlone, path }) => isAlone && nameOf(path),
];

/** Pairs of paths that look like the two ends of a move. A wrong guess only leaves a little more out of a diff. */
export function guessMoves(sources: readonly MoveHalf[], targets: readonly MoveHalf[]): [string, string][] {
  const [moves, paired]: [[string, string][], Set<MoveHalf>] = [[], new Set()];
  for (const signOf of SIGNS) {
    const waiting = new Map<string, MoveHalf[]>();
    for (const source of sources) {
      const sign = !paired.has(source) && signOf(source, true);
      if (sign && !waiting.get(sign)?.push(source)) waiting.set(sign, [source]);
    }
    for (const target of targets) {
      const sign = !paired.has(target) && signOf(target, false);
      const source = sign ? waiting.get(sign)?.pop() : undefined;
      if (!source) continue;
      paired.add(source).add(target);
      if (source.path !== target.path) moves.push([source.path, target.path]);
    }
  }
  return moves;
}
