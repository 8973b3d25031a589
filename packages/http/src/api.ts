import { setMaxListeners } from "node:events";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { admission } from "./admission.js";
import { type Caller, type Role, visibleTo, type WorkspaceAccess } from "./caller.js";
import { resolveId } from "./ids.js";
import { leases, noSuchWorkspace } from "./leases.js";
import { resolveLimits } from "./limits.js";
import { openApiDocument } from "./openapi.js";
import type { Operation } from "./operation.js";
import { OPERATIONS } from "./operations/all.js";
import { listWorkspaces, WORKSPACES_QUERY } from "./operations/workspaces.js";
import type { ApiOptions } from "./options.js";
import { Problem } from "./problem.js";
import { ProposalLimiter } from "./proposal-limiter.js";
import { queryOf, readJson, validate } from "./request.js";
import { cancellationIn } from "./signals.js";

const NOTHING = z.strictObject({});

/** VSH's HTTP API: `/openapi.json` and everything below `/v1`. Serve it, or mount it with `app.route`. */
export function createApi(options: ApiOptions): Hono {
  const limits = resolveLimits(options.limits);
  const admit = admission(options, limits);
  const withRuntime = leases(options);
  const proposals = new ProposalLimiter(limits);
  // Every waiting request listens to it.
  if (options.signal) setMaxListeners(0, options.signal);

  async function perform(operation: Operation, c: Context, caller: Caller): Promise<Response> {
    const access = authorize(c, caller, operation.roles);
    if (operation.queues) proposals.requireRoom();
    const request = c.req.raw;
    const json = operation.body && (await readJson(request, limits.maxBodyBytes));
    const call = {
      query: validate(operation.query ?? NOTHING, queryOf(request), "query"),
      body: validate(operation.body ?? NOTHING, json === undefined ? {} : json, "body"),
      headers: operation.headers && validate(operation.headers, headersFor(operation.headers, c), "header"),
      principal: caller.principal,
      access,
      visible: visibleTo(caller, access),
      proposals,
      signal: request.signal,
      shutdown: options.signal,
    };
    const reply = await withRuntime(access.name, async (runtime) => {
      const id = await resolveId(runtime, c.req.param("id"), call.visible);
      return operation.handle({ ...call, id: id ?? "", runtime });
    }).catch((error) => {
      throw cancellationIn(error, request.signal) ?? error;
    });
    return reply instanceof Response ? reply : Response.json(reply);
  }

  const api = new Hono();
  const methods = new Map<string, string[]>();
  function route(method: string, path: string, answer: (c: Context, caller: Caller) => Promise<Response>) {
    const pattern = `/v1/workspaces${path}`.replace(/\{(\w+)\}/g, ":$1");
    api.on(method, pattern, (c) => admit(c, (caller) => answer(c, caller)));
    methods.set(pattern, [...(methods.get(pattern) ?? []), method.toUpperCase()]);
  }

  // Hono's own requestId middleware sets this variable, if the host uses it.
  api.onError((error, c: Context) => Problem.from(error).toResponse(c.get("requestId")));
  api.use("/v1/*", async (c, next) => {
    await next();
    c.res.headers.set("Cache-Control", "no-store");
    c.res.headers.set("X-Content-Type-Options", "nosniff");
  });

  let document: object | undefined;
  api.get("/openapi.json", (c) => {
    document ??= openApiDocument(OPERATIONS);
    return c.json(document);
  });

  route("get", "", async (c, caller) => {
    const query = validate(WORKSPACES_QUERY, queryOf(c.req.raw), "query");
    return c.json(await listWorkspaces(caller, query, withRuntime));
  });
  for (const operation of OPERATIONS) {
    route(operation.method, `/{name}${operation.path}`, (c, caller) => perform(operation, c, caller));
  }
  const { mcp } = options;
  if (mcp) {
    route("post", "/{name}/mcp", async (c, caller) => {
      const { name: workspace, scope } = authorize(c, caller, ["agent"]);
      const { principal } = caller;
      const body = await readJson(c.req.raw, limits.maxBodyBytes);
      const holds: Promise<unknown>[] = [];
      return withRuntime(
        workspace,
        (runtime) =>
          mcp(c.req.raw, {
            workspace,
            principal,
            scope,
            body,
            runtime,
            proposing(work, { isStep, rebases } = {}) {
              if (rebases !== undefined) return proposals.admitRebase(runtime, principal, rebases, work);
              return isStep ? proposals.queue(work) : proposals.admit(runtime, principal, work);
            },
            holdUntil: (work) => void holds.push(work.catch(() => {})),
          }),
        holds,
      );
    });
  }

  // Routes, since a mounted app's `notFound` is never used.
  for (const [pattern, allowed] of methods) {
    const Allow = allowed.join(", ");
    api.all(pattern, () => {
      throw new Problem("method_not_allowed", `This address takes ${Allow}.`, { headers: { Allow } });
    });
  }
  api.all("/v1/*", () => {
    throw new Problem("not_found", "There is no such route. /openapi.json lists them.");
  });
  return api;
}

function authorize(c: Context, caller: Caller, needed: readonly Role[]): WorkspaceAccess {
  const access = caller.workspaces.find(({ name }) => name === c.req.param("name"));
  if (!access?.roles.length) throw noSuchWorkspace();
  if (!needed.some((role) => access.roles.includes(role))) {
    throw new Problem("forbidden", `This needs the ${needed.join(" or ")} role.`);
  }
  return access;
}

function headersFor(schema: z.ZodType, c: Context): Record<string, string | undefined> {
  const names = Object.keys((schema as z.ZodObject).shape);
  return Object.fromEntries(names.map((name) => [name, c.req.header(name)]));
}
