import { invalidArgument } from "@vsh/core/validate";
import type { Tool, ToolExecutionOptions } from "ai";
import { messageOf } from "../error-message.js";
import { quoted, quoteReason } from "../quoted.js";
import type { AgentTool } from "./agent-tool.js";
import { askTool } from "./ask-tool.js";
import { changeTools } from "./change-tool.js";
import { commandTool } from "./command-tool.js";
import { draftCommandTool } from "./draft-command-tool.js";
import { gitTools } from "./git-tools.js";
import { hostTools } from "./host-tools.js";
import { readTools } from "./read-tools.js";
import { ReadDenied } from "./reader.js";
import { STOP, type TurnState } from "./turn-state.js";

export interface Toolbox {
  tools: Record<string, Tool<unknown, string>>;
  /** The names to offer the model now. A tool that is not among them also refuses to run. */
  activeTools(): string[];
}

/** What runs outside the draft has to find the draft's changes in the workspace. */
async function runTool(
  turn: TurnState,
  name: string,
  tool: AgentTool,
  input: never,
  call: ToolExecutionOptions,
) {
  const isOutside = tool.kind !== "read" && tool.kind !== "change" && !tool.isInDraft;
  if (!isOutside || !turn.draft.open) return tool.run(input, call);
  const { ending, text } = await turn.submit(call.abortSignal);
  if (ending === "committed") return `${text}\n${await tool.run(input, call)}`;
  return `NOT done: ${name} needs the draft to be committed first.\n${text}`;
}

/** Every call of every tool goes through here: in turn, refused after a denial, and recorded if it fails. */
function guarded(turn: TurnState, name: string, tool: AgentTool): Tool<unknown, string> {
  const { kind, description, inputSchema } = tool;
  return {
    description,
    inputSchema,
    execute: (input, call) =>
      turn.inOrder(async () => {
        if (call.abortSignal?.aborted) return "NOT done: the turn was cancelled.";
        if (kind !== "read" && turn.log.isClosed) return `NOT done. ${STOP}`;
        try {
          return await runTool(turn, name, tool, input as never, call);
        } catch (error) {
          if (error instanceof ReadDenied) return error.message;
          const message = messageOf(error);
          const detail = call.abortSignal?.aborted ? "was cancelled" : `failed: ${quoteReason(message)}`;
          turn.log.record({
            kind,
            name,
            state: "failed",
            detail,
            ...(tool.isInDraft && { inDraft: { args: [] } }),
          });
          return `NOT done: ${name} failed.\n${quoted("error", message)}${kind !== "read" && turn.log.isClosed ? `\n${STOP}` : ""}`;
        }
      }),
  };
}

export function toolbox(turn: TurnState): Toolbox {
  const entries = [
    readTools(turn),
    changeTools(turn),
    draftCommandTool(turn),
    askTool(turn),
    commandTool(turn),
    turn.settings.git ? gitTools(turn) : {},
    ...hostTools(turn),
  ].flatMap(Object.entries<AgentTool>);
  const names = entries.map(([name]) => name);
  const taken = names.find((name, at) => names.indexOf(name) !== at);
  if (taken !== undefined) throw invalidArgument(`Two tools are named "${taken}".`);
  return {
    tools: Object.fromEntries(entries.map(([name, tool]) => [name, guarded(turn, name, tool)])),
    activeTools: () =>
      entries
        .filter(
          ([, { kind, isOffered }]) => (kind === "read" || !turn.log.isClosed) && (isOffered?.() ?? true),
        )
        .map(([name]) => name),
  };
}
