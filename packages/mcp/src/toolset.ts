import type { McpServer } from "@modelcontextprotocol/server";
import { invalid, invalidArgument } from "@vsh/core/validate";
import { createTools, type RuntimeSource, type ToolOptions, type VshTool } from "@vsh/tool";
import * as z from "zod";
import { answerCall } from "./answer-call.js";
import type { McpRuntime } from "./review-form.js";
import { type AnyMcpServer, callOf } from "./sdk.js";

export interface McpOptions extends ToolOptions {
  /**
   * Whether to ask the client's user to review work, if the client can. Default: only on a stdio transport, where
   * the client is the user's own program. Over a network the client is the proposer, and could answer for itself.
   */
  elicitation?: boolean;
  /** Who that user is, for the audit trail. Default `"user"`. */
  reviewer?: string;
}

const REFERENCE_URI = "vsh://reference";

/** Small, because a model reads it in every conversation, and open, because errors must match it too. */
const OUTPUT_SCHEMA = {
  properties: {
    status: { type: "string", description: "Whether the workspace changed." },
    state: { type: "string" },
    failure: { type: "object" },
    diff: { type: "array", items: { type: "object" } },
    cursor: { type: "string" },
    cut: { type: "array", items: { type: "string" } },
    next: { type: "string", description: "What to do next." },
  },
  required: ["status", "next"],
  additionalProperties: true,
};

/**
 * The SDK lists `schema` and lets any object through: the tool reads arguments more leniently than it asks
 * for them, and words its own refusals. Some clients reject the `$schema` key that the SDK would add.
 */
function listedAs(schema: object) {
  return z.looseObject({}).meta({ ...schema, $schema: undefined });
}

/** One caller's tools, ready to be added to any number of servers. */
export class Toolset {
  readonly #tools: [VshTool<McpRuntime>, ...VshTool<McpRuntime, "vsh_exec">[]];
  readonly #elicitation: boolean | undefined;
  readonly #reviewer: string;

  constructor(source: RuntimeSource<McpRuntime>, options: McpOptions) {
    const { elicitation, reviewer = "user", ...toolOptions } = options;
    this.#tools = createTools(source, toolOptions);
    // The text "false" is truthy, and would let a client over the network answer for itself.
    if (typeof (elicitation ?? false) !== "boolean") throw invalid("elicitation", "a boolean", elicitation);
    if (elicitation && reviewer === (options.principal ?? "agent"))
      throw invalidArgument("reviewer is the proposer's name, and whoever proposes cannot approve.");
    this.#elicitation = elicitation;
    this.#reviewer = reviewer;
  }

  /** Some clients show their model only this and the tools' names, until it asks for more. */
  get instructions(): string {
    return this.#tools[0].instructions;
  }

  /** `isOnStdio` is asked at each call, since the server is not connected yet. */
  addTo(anyServer: AnyMcpServer, isOnStdio = () => false): void {
    // Both generations take these calls. What they pass to a handler differs, and `callOf` reads either.
    const server = anyServer as McpServer;
    for (const tool of this.#tools) {
      const isRun = tool.name === "vsh_run";
      server.registerTool(
        tool.name,
        {
          title: isRun ? "Read and change files" : "Run a command on a copy of the workspace",
          description: isRun ? `${tool.description} Full reference: ${REFERENCE_URI}` : tool.description,
          inputSchema: listedAs(tool.inputSchema),
          outputSchema: listedAs(OUTPUT_SCHEMA),
          // Only a commit changes the workspace. A command may have been given the network.
          annotations: {
            readOnlyHint: false,
            destructiveHint: isRun,
            idempotentHint: false,
            openWorldHint: !isRun,
          },
          // Claude Code otherwise keeps a tool from its model until it is searched for.
          _meta: { "anthropic/alwaysLoad": true },
        },
        (args, context) =>
          answerCall(tool, args, callOf(server, context), {
            reviewer: (this.#elicitation ?? isOnStdio()) ? this.#reviewer : undefined,
            onError: (error) => server.server.onerror?.(error),
          }),
      );
    }
    const text = this.#tools[0].reference;
    server.registerResource(
      "vsh-reference",
      REFERENCE_URI,
      { title: "Writing programs for vsh_run", mimeType: "text/markdown" },
      () => ({ contents: [{ uri: REFERENCE_URI, mimeType: "text/markdown", text }] }),
    );
  }
}
