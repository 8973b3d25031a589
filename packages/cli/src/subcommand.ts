import type { Flags, FlagValues } from "./flags.js";
import type { Invocation } from "./invocation.js";

export interface Subcommand<F extends Flags = Flags> {
  /** For the help and for errors, such as `ID PATH...`. */
  usage: string;
  /** The fewest and the most words after the command's name. */
  operands: readonly [least: number, most: number];
  /** What the help says beyond the table's summary. */
  about?: string;
  /** Besides the common ones. One with a common flag's name takes its place. */
  flags?: F;
  /** Resolves to the exit code. What it throws is reported, and what it opened through `invocation` is closed. */
  run(invocation: Invocation, given: { operands: string[]; flags: FlagValues<F> }): Promise<number>;
}

export function defineSubcommand<const F extends Flags>(command: Subcommand<F>): Subcommand {
  return command as Subcommand;
}
