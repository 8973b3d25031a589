import type { Agent, Outcome, Turn, TurnEvent } from "@vsh/agent";
import { EXIT } from "../../exit-codes.js";
import { shortId } from "../../ids.js";
import type { Invocation } from "../../invocation.js";
import { visible, visibleText } from "../../terminal/escapes.js";

const EXIT_CODES: Record<Outcome, number> = {
  committed: EXIT.done,
  ran: EXIT.done,
  no_changes: EXIT.done,
  failed: EXIT.programFailed,
  denied: EXIT.refused,
  rejected: EXIT.refused,
  pending_approval: EXIT.waiting,
  stale: EXIT.stale,
  cancelled: EXIT.other,
  error: EXIT.other,
};

/** `search_rg retries`: a call by its name and its most telling argument. */
function describeCall(name: string, input: unknown): string {
  const { pattern, glob, path, paths, name: command, args } = (input ?? {}) as Record<string, unknown>;
  const subject = [command ?? pattern ?? glob ?? path ?? paths ?? [], args ?? []].flat().join(" ");
  return visible(`${name} ${subject.length > 80 ? `${subject.slice(0, 80)}...` : subject}`.trim());
}

/** Prints a turn as it happens. The model's words stand behind a margin, so they cannot pass for the host's. */
class Transcript {
  readonly #invocation: Invocation;
  #isInLine = false;

  constructor(invocation: Invocation) {
    this.#invocation = invocation;
  }

  show(event: TurnEvent): void {
    const { dim, yellow } = this.#invocation.terminal.style;
    if (event.type === "text") this.#say(event.text);
    if (event.type === "tool") this.print([dim(describeCall(event.name, event.input))]);
    if (event.type === "check") this.print([dim(`check ${visible(event.name)}`)]);
    if (event.type === "retry")
      this.print([yellow(visible(`Trying again in ${Math.ceil(event.waitMs / 1000)} s: ${event.reason}`))]);
    if (event.type === "withheld")
      this.print([yellow("The model claimed something that was not done. That is not shown.")]);
    if (event.type !== "action") return;
    const { state, name, detail, inDraft } = event.action;
    if (state === "returned" || state === "stale") this.print([yellow(visible(`The change ${detail}`))]);
    if (state === "failed" && inDraft) this.print([dim(visible(`  ${name} ${detail}`))]);
  }

  print(lines: string[]): void {
    this.#invocation.terminal.print(this.#isInLine ? ["", ...lines] : lines);
    this.#isInLine = false;
  }

  #say(text: string): void {
    const { terminal } = this.#invocation;
    for (const piece of visibleText(text.replaceAll("\r\n", "\n")).split(/(?<=\n)/)) {
      terminal.write(this.#isInLine ? piece : `${terminal.style.dim("|")} ${piece}`);
      this.#isInLine = !piece.endsWith("\n");
    }
  }
}

function closingLines(
  invocation: Invocation,
  { outcome, status, notices, actions, toolPreset }: Turn,
): string[] {
  const { bold, cyan, dim, green, red, yellow } = invocation.terminal.style;
  if (toolPreset === null && outcome === "no_changes") return [];
  const tints: Partial<Record<Outcome, typeof red>> = {
    committed: green,
    ran: green,
    no_changes: dim,
    pending_approval: yellow,
  };
  const hints = actions.flatMap(({ state, transaction }) => {
    if (!transaction || (state !== "committed" && state !== "pending_approval")) return [];
    const verb = state === "committed" ? "undo" : "review";
    return `To ${verb} it: ${cyan(invocation.commandLine(verb, shortId(transaction)))}`;
  });
  const tint = tints[outcome] ?? red;
  return [
    "",
    ...notices.map((notice) => `${cyan("note:")} ${notice}`),
    ...hints,
    bold(tint(visible(status))),
  ];
}

/** Sends one message, and shows what follows. Resolves to the exit code of its outcome. */
export async function takeTurn(invocation: Invocation, agent: Agent, message: string): Promise<number> {
  const { terminal, signal } = invocation;
  const transcript = new Transcript(invocation);
  const onEvent = terminal.json ? undefined : (event: TurnEvent) => transcript.show(event);
  if (!terminal.json) terminal.status("Thinking");
  const turn = await agent.send(message, { signal, onEvent });
  transcript.print(closingLines(invocation, turn));
  terminal.report(turn);
  return EXIT_CODES[turn.outcome];
}
