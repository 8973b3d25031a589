// What a model is told of each tool before it calls.
import * as z from "zod";
import { execDescription, instructionsFor, runDescription } from "./description.js";
import type { Offer } from "./offer.js";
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

export function runDefinition(offer: Offer): ToolDefinition<"vsh_run"> {
  const [first, second] = offer.languages;
  const help = offer.languages.flatMap(({ name, help }) => (help ? `${name}: ${help.summary}` : []));
  const language = second && {
    type: "string",
    enum: offer.languages.map(({ name }) => name),
    description: [`Default ${first?.name}.`, ...help].join("\n"),
  };
  return define("vsh_run", runDescription(offer), schemaOf(runSchema, { language }), offer);
}

export function execDefinition(offer: Offer): ToolDefinition<"vsh_exec"> {
  const command = { type: "string", enum: offer.commands.map(({ name }) => name) };
  return define("vsh_exec", execDescription(offer), schemaOf(execSchema, { command }), offer);
}

function define<Name extends string>(
  name: Name,
  description: string,
  inputSchema: ToolDefinition<Name>["inputSchema"],
  offer: Offer,
): ToolDefinition<Name> {
  return {
    name,
    description,
    inputSchema,
    instructions: instructionsFor(offer),
    reference: referenceFor(offer),
  };
}

/** `replaced` holds the properties that depend on the runtime. One that is undefined is not offered. */
function schemaOf(schema: z.ZodObject, replaced: Record<string, object | undefined>) {
  const { $schema: _, properties, ...rest } = z.toJSONSchema(schema);
  const offered = Object.entries({ ...properties, ...replaced }).filter(([, property]) => property);
  return { ...rest, type: "object" as const, properties: Object.fromEntries(offered) };
}
