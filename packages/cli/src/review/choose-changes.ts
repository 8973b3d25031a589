import type { Change } from "@vsh/core";
import type { Invocation } from "../invocation.js";
import { describeChange } from "../report/diff.js";
import { parseSelection } from "./selection.js";

/** Asks which changes to keep. None, if the person thought better of it. */
export async function chooseChanges(invocation: Invocation, changes: readonly Change[]): Promise<Change[]> {
  const { terminal, signal } = invocation;
  const width = `${changes.length}`.length + 2;
  const numbered = changes.map(
    (change, at) => `${`${at + 1}`.padStart(width)} ${describeChange(change, terminal.style)}`,
  );
  terminal.print(["", ...numbered, "", "What you leave out is discarded. An empty answer goes back."]);
  for (;;) {
    const answer = await terminal.ask(terminal.style.bold("Commit which (such as 1 3-5)? "), signal);
    const picked = parseSelection(answer ?? "", changes.length);
    if (picked) return picked.map((at) => changes[at] as Change);
    terminal.print(`Give numbers or ranges from 1 to ${changes.length}.`);
  }
}
