import type { Runtime } from "@vsh/core";
import type { z } from "zod";
import type { Role, WorkspaceAccess } from "./caller.js";
import type { ProposalLimiter } from "./proposal-limiter.js";
import type { Reply } from "./replies.js";
import type { Signals } from "./signals.js";

/** One route below `/v1/workspaces/{name}`. The router and the OpenAPI document are both made from these. */
export interface Operation<Query = unknown, Body = unknown, Headers = unknown> {
  id: string;
  method: "get" | "post";
  path: string;
  summary: string;
  /** The caller needs one of these in the workspace. */
  roles: readonly Role[];
  /** True if it joins the queue of proposals. */
  queues?: boolean;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  headers?: z.ZodType<Headers>;
  reply: Reply | "Patch";
  /** Gives the reply's JSON, or a whole `Response`. */
  handle(call: Call & { query: Query; body: Body; headers: Headers }): Promise<unknown>;
}

export interface Call extends Signals {
  runtime: Runtime;
  /** The whole id of the transaction in the path, where there is one. */
  id: string;
  principal: string;
  access: WorkspaceAccess;
  /** What `visibleTo` gives. */
  visible: { proposer?: string };
  proposals: ProposalLimiter;
}

/** Infers a handler's arguments from its schemas. */
export function operation<Query, Body, Headers>(definition: Operation<Query, Body, Headers>): Operation {
  return definition;
}
