import type { Agent } from "@vsh/agent";
import { EXIT } from "../../exit-codes.js";
import type { Invocation } from "../../invocation.js";
import { visible } from "../../terminal/escapes.js";
import { takeTurn } from "./turn.js";

const HELP = [
  "/git on, /git off  Offer the git tools, or stop offering them",
  "/clear             Forget the conversation",
  "/exit              End it (so do Ctrl-D and Ctrl-C)",
  "A line that ends in \\ goes on in the next.",
];

/** A word after a slash. A message that starts with a path, such as `/src/a.ts is wrong`, is not one. */
const SLASH_COMMAND = /^\/[a-z]+(?: +\w+)?$/i;

function obey(agent: Agent, command: string): string[] {
  if (command === "/clear") {
    agent.clear();
    return ["The conversation is forgotten."];
  }
  if (!/^\/git(?: on| off)?$/.test(command)) return HELP;
  if (command !== "/git") agent.git = command === "/git on";
  return [agent.git ? "Git tools are on. Each commit and push needs your approval." : "Git tools are off."];
}

/** Pasted lines are one message. Left unread, each would start a turn or answer a question. */
async function readMessage({ terminal, signal }: Invocation): Promise<string | null> {
  const lines: string[] = [];
  let prompt = `\n${terminal.style.bold(">")} `;
  let isPasting = false;
  for (;;) {
    const line = await terminal.readLine(prompt, signal);
    if (line === null) return null;
    if (lines.length === 0 && SLASH_COMMAND.test(line.trim())) return line.trim();
    const goesOn: boolean = !isPasting && line.endsWith("\\");
    lines.push(goesOn ? line.slice(0, -1) : line);
    const hasMore = await terminal.hasMoreLines();
    if (!goesOn && !hasMore && !isPasting) return lines.join("\n").trim();
    // The terminal holds back the last line of a paste until Enter is pressed.
    prompt = hasMore ? "" : goesOn ? "  " : terminal.style.dim(" (Enter sends it) ");
    isPasting = hasMore && !goesOn;
  }
}

export async function converse(invocation: Invocation, agent: Agent): Promise<number> {
  const { terminal, signal } = invocation;
  terminal.print(`Working on ${visible(invocation.root)}. /help lists the commands.`);
  for (;;) {
    const message = await readMessage(invocation);
    if (message === null || message === "/exit" || message === "/quit")
      return signal.aborted ? EXIT.other : EXIT.done;
    if (SLASH_COMMAND.test(message)) terminal.print(obey(agent, message.toLowerCase().replace(/ +/, " ")));
    else if (message !== "") await takeTurn(invocation, agent, message);
  }
}
