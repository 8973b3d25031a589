import { invalidArgument } from "@vsh/core/validate";
import type { Tool, ToolExecutionOptions } from "ai";
import { unnamedVariant } from "../language/mirrors.js";
import { quoted } from "../quoted.js";
import type { AgentTool, AgentTools } from "./agent-tool.js";
import type { TurnState } from "./turn-state.js";

/** The last value of a tool that streams its progress, in the form that the tool wants a model to see. */
async function outputOf(tool: Tool, input: unknown, call: ToolExecutionOptions): Promise<string> {
  let output = await tool.execute?.(input, call);
  if (output?.[Symbol.asyncIterator]) for await (const latest of output) output = latest;
  const forModel = await tool.toModelOutput?.({ toolCallId: call.toolCallId, input, output });
  if (forModel && "value" in forModel) output = forModel.value;
  return typeof output === "string" ? output : JSON.stringify(output ?? null);
}

function fromHost(turn: TurnState, name: string, tool: Tool, kind: "read" | "tool"): AgentTool<unknown> {
  if (typeof tool.execute !== "function") {
    throw invalidArgument(
      `The tool "${name}" has no execute function, so its calls could not be checked before they ran.`,
    );
  }
  return {
    kind,
    description: tool.description ?? "",
    inputSchema: tool.inputSchema,
    async run(input, call) {
      const variant = unnamedVariant(input, turn.words.said);
      if (variant !== undefined) {
        return (
          `Refused: ${JSON.stringify(variant)} is a regional mirror or a localized variant that the person did ` +
          "not name. Use the original, authoritative source."
        );
      }
      const { needsApproval } = tool;
      if (
        kind === "tool" ||
        (typeof needsApproval === "function" ? await needsApproval(input, call) : needsApproval)
      ) {
        const detail = JSON.stringify(input, null, 2);
        const refusal = await turn.refusalOf({ kind: "tool", name, detail }, call.abortSignal);
        if (refusal) return refusal;
      }
      const output = await outputOf(tool, input, call);
      turn.log.record({ kind, name, state: "done", detail: "" });
      return quoted("result", output);
    },
  };
}

export function hostTools(turn: TurnState): AgentTools[] {
  const allFromHost = (tools: Record<string, Tool> = {}, kind: "read" | "tool") =>
    Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, fromHost(turn, name, tool, kind)]));
  return [allFromHost(turn.settings.readOnlyTools, "read"), allFromHost(turn.settings.tools, "tool")];
}
