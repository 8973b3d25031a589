import { type Context, Hono } from "hono";
import type { Auth } from "./authenticate.js";

const WELL_KNOWN = "/.well-known/oauth-protected-resource";
export const MCP_PATH = /^\/v1\/workspaces\/[\w.-]+\/mcp$/;

/** Where a client that was refused learns how to get a token. Each MCP endpoint is a resource of its own. */
export function metadataUrl(c: Context, { publicUrl }: Auth): string {
  return `${publicUrl}${WELL_KNOWN}${MCP_PATH.test(c.req.path) ? c.req.path : ""}`;
}

/** RFC 9728. It answers for any workspace's name, so that it gives none away. */
export function resourceMetadataRoutes(auth: Auth): Hono {
  return new Hono().get(`${WELL_KNOWN}/*`, (c) => {
    const { oidc } = auth.directory();
    const path = c.req.path.slice(WELL_KNOWN.length);
    if (!oidc || (path !== "" && !MCP_PATH.test(path))) return c.notFound();
    return c.json({
      resource: `${auth.publicUrl}${path}`,
      resource_name: "VSH",
      authorization_servers: [oidc.issuer],
      scopes_supported: oidc.scopes.length > 0 ? oidc.scopes : undefined,
      bearer_methods_supported: ["header"],
    });
  });
}
