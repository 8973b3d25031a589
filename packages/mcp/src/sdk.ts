// What differs between the two generations of the MCP SDK. Only types come from 1.x, so it is never loaded here.
import type { McpServer as McpServer1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ANSWER_TIMEOUT_MS } from "./limits.js";
import type { ReviewForm } from "./review-form.js";

/** An `McpServer` of the 1.x or the 2.x SDK. */
export type AnyMcpServer = McpServer1 | McpServer;
type AnyContext = RequestHandlerExtra<ServerRequest, ServerNotification> | ServerContext;

/** One `tools/call`, whichever SDK and revision it came by. */
export interface McpCall {
  signal: AbortSignal;
  /** Set if the client asked for progress. */
  sendProgress?(progress: number, message: string): Promise<void>;
  canShowForm: boolean;
  /** Before revision 2026-07-28, a server asks while the call is open. */
  showForm?(form: ReviewForm): Promise<unknown>;
  /** From it on, the server ends the call with its question, and the client calls again with these. */
  retry?: { state: string; answers: Record<string, unknown> | undefined };
}

export function callOf({ server }: McpServer, context: AnyContext): McpCall {
  const request: Pick<ServerContext["mcpReq"], "id" | "signal" | "notify"> &
    Partial<ServerContext["mcpReq"]> =
    "mcpReq" in context
      ? context.mcpReq
      : ({ ...context, id: context.requestId, notify: context.sendNotification } as never);
  const { id, signal, notify, inputResponses } = request;
  const progressToken = request._meta?.progressToken;
  const sendProgress: McpCall["sendProgress"] =
    progressToken === undefined
      ? undefined
      : (progress, message) =>
          notify({ method: "notifications/progress", params: { progressToken, progress, message } });

  const envelope: Record<string, unknown> | undefined = request.envelope;
  const declared = envelope?.[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined;
  if (declared) {
    const state = request.requestState?.();
    const retry = typeof state === "string" ? { state, answers: inputResponses } : undefined;
    return { signal, sendProgress, canShowForm: showsForms(declared), retry };
  }
  return {
    signal,
    sendProgress,
    canShowForm: showsForms(server.getClientCapabilities()),
    showForm: (form) =>
      server.elicitInput(form, { signal, relatedRequestId: id, timeout: ANSWER_TIMEOUT_MS }),
  };
}

/** A client that names no mode of elicitation has forms. */
function showsForms({ elicitation }: ClientCapabilities = {}): boolean {
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}
