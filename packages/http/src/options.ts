import type { Runtime } from "@vsh/core";
import type { Context } from "hono";
import type { Caller } from "./caller.js";
import type { ApiLimits } from "./limits.js";

type Awaitable<T> = T | Promise<T>;

export interface ApiOptions {
  /** Who made this request. Undefined is answered 401. Throw a `Problem` to answer something else. */
  authenticate(context: Context): Awaitable<Caller | undefined>;
  /** The workspace of this name, or undefined if there is none. Asked only once the caller may use it. */
  workspace(name: string): Awaitable<Lease | undefined>;
  /** Counts one request. Gives 0 to let it through, else the seconds until the caller may try again. */
  rateLimit?(caller: Caller): Awaitable<number>;
  limits?: Partial<ApiLimits>;
  /** Abort it when shutting down: requests that are waiting for a decision are answered at once. */
  signal?: AbortSignal;
  /** Answers `POST /v1/workspaces/{name}/mcp` for an agent. The lease ends when it resolves. */
  mcp?(request: Request, access: McpAccess): Promise<Response>;
}

/** A runtime, lent for one request. */
export interface Lease {
  runtime: Runtime;
  /** Called once, when the request no longer needs it. */
  release?(): void;
}

export interface McpAccess {
  workspace: string;
  principal: string;
  scope: readonly string[] | undefined;
  runtime: Runtime;
  /** Runs what may add a transaction, or throws a `Problem` if the queue is full or too much is waiting. */
  proposing<T>(
    work: () => Promise<T>,
    /** `maxWaiting` holds back neither a step on a draft nor a rebase of waiting work, whose id is `rebases`. */
    options?: { isStep?: boolean; rebases?: string | undefined },
  ): Promise<T>;
  /** Keeps the lease until `work` has ended too, as for a reply that is streamed. */
  holdUntil(work: Promise<unknown>): void;
  /** The request's JSON, already read within the body limit. */
  body: unknown;
}
