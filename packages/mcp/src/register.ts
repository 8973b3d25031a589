import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport as Stdio1 } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StdioServerTransport as Stdio2 } from "@modelcontextprotocol/server/stdio";
import type { RuntimeSource } from "@vsh/tool";
import type { McpRuntime } from "./review-form.js";
import type { AnyMcpServer } from "./sdk.js";
import { SERVER_INFO } from "./server-info.js";
import { type McpOptions, Toolset } from "./toolset.js";

/** Adds the tools and their reference to a server of your own, from either SDK. Call it before connecting. */
export function registerTool(
  server: AnyMcpServer,
  source: RuntimeSource<McpRuntime>,
  options: McpOptions = {},
): void {
  new Toolset(source, options).addTo(server, () => isOnStdio(server));
}

/** A server of the 1.x SDK, ready to `connect` to a transport. Closing it leaves the runtime open. */
export function createServer(source: RuntimeSource<McpRuntime>, options: McpOptions = {}): McpServer {
  const tools = new Toolset(source, options);
  const server = new McpServer(SERVER_INFO, { instructions: tools.instructions });
  tools.addTo(server, () => isOnStdio(server));
  return server;
}

function isOnStdio({ server: { transport } }: AnyMcpServer): boolean {
  return transport instanceof Stdio1 || transport instanceof Stdio2;
}
