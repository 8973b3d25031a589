// An entry of its own, so that serving every revision does not load the 1.x SDK.
import { McpServer } from "@modelcontextprotocol/server";
import type { RuntimeSource } from "@vsh/tool";
import type { McpRuntime } from "./review-form.js";
import { SERVER_INFO } from "./server-info.js";
import { type McpOptions, Toolset } from "./toolset.js";

const UNCHANGING = { listChanged: false };

/**
 * For the SDK's `serveStdio` and `createMcpHandler`, which speak revision 2026-07-28 and the earlier ones.
 * Its servers share one caller's tools. They ask the client's user only with `elicitation: true`.
 */
export function serverFactory(
  source: RuntimeSource<McpRuntime>,
  { onError, ...options }: McpOptions & { onError?(error: Error): void } = {},
): () => McpServer {
  const tools = new Toolset(source, options);
  return () => {
    const capabilities = { tools: UNCHANGING, resources: UNCHANGING };
    const server = new McpServer(SERVER_INFO, { instructions: tools.instructions, capabilities });
    server.server.onerror = onError;
    tools.addTo(server);
    return server;
  };
}
