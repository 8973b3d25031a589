// What a model is told of each tool before it calls.
import * as z from "zod";
import type { Capabilities } from "./capabilities.js";
import { execDescription, instructionsFor, runDescription } from "./description.js";
import { referenceFor } from "./reference.js";
import { execSchema, runSchema } from "./request.js";

export interface ToolDefinition<Name extends string> {
  name: Name;
  description: string;
  /** JSON Schema. */
  inputSchema: { type: "object"; [keyword: string]: unknown };
  /** What VSH is for and how a task goes, for a system prompt. The same for both tools. */
  instructions: string;
  /** The full reference for writing programs, in Markdown. The same for both tools. */
  reference: string;
}

export function runDefinition(capabilities: Capabilities): ToolDefinition<"vsh_run"> {
  const [first, second] = capabilities.languages;
  const help = capabilities.languages.flatMap(({ name, help }) => (help ? `${name}: ${help.summary}` : []));
  const language = second && {
    type: "string",
    enum: capabilities.languages.map(({ name }) => name),
    description: [`Default ${first?.name}.`, ...help].join("\n"),
  };
  return define("vsh_run", runDescription(capabilities), schemaOf(runSchema, { language }), capabilities);
}

export function execDefinition(capabilities: Capabilities): ToolDefinition<"vsh_exec"> {
  const command = { type: "string", enum: capabilities.commands.map(({ name }) => name) };
  return define("vsh_exec", execDescription(capabilities), schemaOf(execSchema, { command }), capabilities);
}

function define<Name extends string>(
  name: Name,
  description: string,
  inputSchema: ToolDefinition<Name>["inputSchema"],
  capabilities: Capabilities,
): ToolDefinition<Name> {
  return {
    name,
    description,
    inputSchema,
    instructions: instructionsFor(capabilities),
    reference: referenceFor(capabilities),
  };
}

/** `replaced` holds the properties that depend on the runtime. One that is undefined is not offered. */
function schemaOf(schema: z.ZodObject, replaced: Record<string, object | undefined>) {
  const { $schema: _, properties, ...rest } = z.toJSONSchema(schema);
  const offered = Object.entries({ ...properties, ...replaced }).filter(([, property]) => property);
  return { ...rest, type: "object" as const, properties: Object.fromEntries(offered) };
}
