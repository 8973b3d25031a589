import { hash, randomUUID } from "node:crypto";
import {
  createMcpHandler,
  isLegacyRequest,
  type McpServer,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { VshError } from "@vsh/core";
import { type McpAccess, Problem } from "@vsh/http";
import { serverFactory } from "@vsh/mcp/factory";
import { CallerMemory } from "@vsh/tool";
import { LRUCache } from "lru-cache";
import { REMEMBERED_MCP_CALLERS } from "../limits.js";
import type { Log } from "../log.js";
import type { SharedState } from "../state/state.js";
import { Cancellations } from "./cancellations.js";

interface Message {
  id?: unknown;
  method?: unknown;
  params?: { requestId?: unknown; _meta?: { progressToken?: unknown } };
}

interface Parts {
  state: SharedState;
  log: Log;
  reviewUrl(workspace: string, transaction: string): string;
}

const SESSION_HEADER = "Mcp-Session-Id";

/**
 * Answers each MCP message with a server made for it. With no session to keep, any replica can take the next
 * message, and each is authenticated anew.
 */
export class McpEndpoint {
  readonly #parts: Parts;
  readonly #cancellations: Cancellations;
  readonly #memories = new LRUCache<string, CallerMemory>({
    max: REMEMBERED_MCP_CALLERS,
    memoMethod: () => new CallerMemory(),
  });

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#cancellations = new Cancellations(parts.state);
  }

  async answer(request: Request, access: McpAccess): Promise<Response> {
    const { body, workspace, principal } = access;
    // A batch would be many calls counted as one request. The protocol has dropped them.
    if (typeof body !== "object" || body === null || Array.isArray(body)) {
      throw new Problem("invalid_argument", "Send one JSON-RPC message in each request.");
    }
    const onError = (err: Error) => this.#parts.log.warn({ workspace, principal, err }, "mcp error");
    const makeServer = this.#serversFor(access, onError);
    if (await isLegacyRequest(request, body))
      return this.#answerEarlierRevision(request, access, makeServer());
    // Here a client cancels a call by closing its connection, which the SDK sees.
    const handler = createMcpHandler(makeServer, { legacy: "reject", onerror: onError });
    return handler.fetch(request, { parsedBody: body });
  }

  #serversFor(access: McpAccess, onError: (error: Error) => void): () => McpServer {
    const { runtime, workspace, principal, scope, proposing, holdUntil } = access;
    return serverFactory(
      (use, { code, command, base, mode, transaction }) => {
        const rebases = mode === "rebase" ? transaction : undefined;
        const proposes = code !== undefined || command !== undefined || rebases !== undefined;
        const work = proposes
          ? proposing(() => use(runtime), { isStep: base !== undefined, rebases }).catch(asToolError)
          : use(runtime);
        holdUntil(work);
        return work;
      },
      {
        principal,
        scope,
        offers: runtime,
        memory: this.#memories.memo(JSON.stringify([workspace, principal])),
        reviewHint: (id) => this.#parts.reviewUrl(workspace, id),
        onError,
      },
    );
  }

  async #answerEarlierRevision(request: Request, access: McpAccess, server: McpServer): Promise<Response> {
    const { id, method, params } = access.body as Message;
    const keyOf = (call: unknown) =>
      hash(
        "sha256",
        JSON.stringify([access.workspace, access.principal, request.headers.get(SESSION_HEADER), call]),
      );
    if (method === "notifications/cancelled") await this.#cancellations.cancel(keyOf(params?.requestId));

    // Only progress needs a stream.
    const streams = params?._meta?.progressToken !== undefined;
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !streams });
    await server.connect(transport);
    const watch = method === "tools/call" ? this.#cancellations.watch(keyOf(id)) : undefined;

    // Closing the server cancels a call that is still running.
    let end = () => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    access.holdUntil(ended.then(() => Promise.all([watch?.stop(), server.close()])));
    for (const signal of [request.signal, watch?.signal]) {
      if (signal?.aborted) end();
      signal?.addEventListener("abort", end);
    }

    try {
      const answer = transport.handleRequest(request, { parsedBody: access.body });
      const response = await Promise.race([answer, ended.then(() => unanswered(request))]);
      // It names no stored session. Clients number their calls alike, and this tells one's from another's.
      if (method === "initialize") response.headers.set(SESSION_HEADER, randomUUID());
      if (streams && response.body)
        return new Response(response.body.pipeThrough(new TransformStream({ flush: end })), response);
      end();
      return response;
    } catch (error) {
      end();
      throw error;
    }
  }
}

/** A cancelled call gets no reply: an empty stream, or the 499 by which logs commonly say that the client left. */
function unanswered({ signal }: Request): Response {
  return signal.aborted
    ? new Response(null, { status: 499 })
    : new Response("", { headers: { "Content-Type": "text/event-stream" } });
}

/** The model reads the message of a `VshError`, and of nothing else. */
function asToolError(error: unknown): never {
  throw error instanceof Problem ? new VshError("busy", error.message) : error;
}
