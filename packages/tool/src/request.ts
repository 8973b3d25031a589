import { invalidArgument } from "@vsh/core/validate";
import * as z from "zod";
import { parseCursor } from "./output/pages.js";

const base = z
  .string()
  .optional()
  .describe(
    "Your draft's id. Without it, the draft's changes are not seen. An older id also means its newest version: to take a step back, edit again or discard the draft.",
  );
const intent = z.string().optional().describe("One sentence for the reviewer: what changes, and why.");

/** The arguments of `vsh_run`. Flat, because clients reject a union at the top. */
export const runSchema = z.strictObject({
  code: z
    .string()
    .optional()
    .describe(
      "The program. Give this or `transaction`. A long result comes in pages, of about 6,000 characters or 180 lines by default. In setJson and its like, the value undefined removes a key.",
    ),
  transaction: z.string().optional().describe("An id from an earlier reply."),
  // Any JSON is taken. Models are told to send an object, which survives clients that send it as a string.
  input: z.unknown().optional().meta({
    type: "object",
    additionalProperties: true,
    description: "The program's `input`. Put file text here: it needs no escaping.",
  }),
  intent,
  mode: z
    .enum(["preview", "commit", "discard", "rebase"])
    .optional()
    .describe("Default preview, which writes nothing. rebase moves stale work onto today's files."),
  detail: z.enum(["compact", "full"]).optional().describe("Default compact: the first 20 changes."),
  cursor: z.string().optional().describe("From a reply: the next page of a diff, a result or output."),
  base,
  drop: z.array(z.string()).optional().describe("With rebase: paths to leave out."),
  language: z.string().optional(),
});

/** The arguments of `vsh_exec`. A command is only ever named: an object would be taken for the host's definition. */
export const execSchema = z.strictObject({
  command: z.string(),
  args: z.array(z.string()).optional().describe("Only for a command that takes them."),
  base,
  intent,
});

/** A call of either tool. One that has `code` or `command` may add a transaction. */
export type ToolRequest = z.infer<typeof runSchema> &
  Partial<z.infer<typeof execSchema>> & { mode: "preview" | "commit" | "discard" | "rebase" };

/** Arguments as clients really send them, to a request. Throws `invalid_argument`. */
export function parseRequest(args: unknown): ToolRequest {
  const { mode = "preview", ...request } = parse(runSchema, args, "drop");
  if (request.input !== undefined) request.input = parseIfJson(request.input);
  // With no program there is no step, so a draft's id can only mean the transaction.
  if (request.code === undefined && request.base !== undefined) {
    request.transaction ??= request.base;
    delete request.base;
  }
  const conflict = conflictIn({ ...request, mode });
  if (conflict) throw invalidArgument(conflict);
  return { ...request, mode };
}

export function parseExecRequest(args: unknown): ToolRequest {
  return { ...parse(execSchema, args, "args"), mode: "preview" };
}

function conflictIn({ code, transaction, input, mode, cursor, drop }: ToolRequest): string | undefined {
  if (code === undefined && transaction === undefined && !parseCursor(cursor))
    return "Give `code` or `transaction`.";
  if (code !== undefined && transaction !== undefined)
    return "Give `code` or `transaction`, not both. To add a step to a draft, give its id as `base`.";
  if ((mode === "discard" || mode === "rebase") && code !== undefined)
    return `Mode "${mode}" takes a \`transaction\`, not \`code\`.`;
  if (cursor !== undefined && (code !== undefined || mode !== "preview")) {
    return '`cursor` goes with `transaction` and mode "preview".';
  }
  if (drop !== undefined && mode !== "rebase") return '`drop` goes with mode "rebase".';
  if (transaction !== undefined && input !== undefined && JSON.stringify(input) !== "{}") {
    return "A transaction's input is fixed. To use other `input`, send `code` again.";
  }
  return undefined;
}

/** `list` names the argument that is a list, which may come as its JSON text or as its only item. */
function parse<Schema extends z.ZodObject>(schema: Schema, args: unknown, list: string): z.infer<Schema> {
  let given = parseIfJson(args) ?? {};
  if (typeof given === "object" && !Array.isArray(given)) {
    const entries = Object.entries(given).filter(([, value]) => !isBlank(value));
    given = Object.fromEntries(
      entries.flatMap(([name, value]) => {
        if (name !== list) return [[name, value]];
        const parsed = parseIfJson(value);
        const items = Array.isArray(parsed) ? parsed : [value];
        return items.length > 0 ? [[name, items]] : [];
      }),
    );
  }
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw invalidArgument(parsed.error.issues.map((issue) => explain(schema, issue)).join(" "));
}

function explain(schema: z.ZodObject, issue: z.core.$ZodIssue): string {
  if (issue.code !== "unrecognized_keys") return `${issue.path.join(".") || "Arguments"}: ${issue.message}.`;
  const known = Object.keys(schema.shape).join(", ");
  return `The arguments are ${known}; the host fixes all else. Unknown: ${issue.keys.join(", ")}.`;
}

/** Clients that must fill in every argument send one of these for "none". */
function isBlank(value: unknown): boolean {
  return value === null || value === undefined || value === "" || value === "null";
}

/** An object or an array that was sent as its JSON text. Any other string stays a string. */
function parseIfJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
