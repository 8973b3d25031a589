import type { FlexibleSchema, ToolExecutionOptions } from "ai";
import type { Action } from "../record/action.js";

/** A tool before the toolbox has added its guards. */
export interface AgentTool<Input = never> {
  /** All but `read` can change something, and are withdrawn after a denial. */
  kind: Action["kind"];
  /** For a command that runs on the draft. Any other sees only the workspace, so the draft is committed first. */
  isInDraft?: true;
  /** For a tool that is of use only at times. */
  isOffered?(): boolean;
  description: string;
  inputSchema: FlexibleSchema<unknown>;
  /** Resolves to the reply for the model. */
  run(input: Input, call: ToolExecutionOptions): Promise<string>;
}

export type AgentTools = Record<string, AgentTool>;

/** Gives `run` the type of its schema. */
export function agentTool<Input>(tool: AgentTool<Input> & { inputSchema: FlexibleSchema<Input> }): AgentTool {
  return tool;
}
