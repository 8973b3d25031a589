import { workspace } from "@vsh/testing";
import { tokenEntry } from "@vsh/testing/server";
import { expect, test } from "vitest";
import { BASE } from "./fixtures/client.js";
import { sharedServerWithIssuer } from "./fixtures/shared-server.js";

const ACCEPT = { Accept: "application/json, text/event-stream" };

// The transaction is bot's. `other` is another agent, and `oidc` is a reviewer with a JWT.
// biome-ignore format: a table
const CALLERS =                                               ["bot", "other", "rita", "both", "oidc"];
// biome-ignore format: a table
const ROUTES = [
  ["GET",  "",                            "none",      undefined,             [200, 200, 200, 200, 200]],
  ["POST", "/transactions",               "none",      { code: "1" },         [200, 200, 403, 200, 403]],
  ["GET",  "/transactions",               "none",      undefined,             [200, 200, 200, 200, 200]],
  ["GET",  "/history",                    "none",      undefined,             [200, 200, 200, 200, 200]],
  ["GET",  "/transactions/{id}",          "waiting",   undefined,             [200, 404, 200, 200, 200]],
  ["GET",  "/transactions/{id}/evidence", "waiting",   undefined,             [200, 404, 200, 200, 200]],
  ["GET",  "/transactions/{id}/patch",    "waiting",   undefined,             [200, 404, 200, 200, 200]],
  ["GET",  "/transactions/{id}/check",    "waiting",   undefined,             [200, 404, 200, 200, 200]],
  ["POST", "/transactions/{id}/approve",  "waiting",   {},                    [403, 403, 200, 200, 200]],
  ["POST", "/transactions/{id}/reject",   "waiting",   {},                    [403, 403, 200, 200, 200]],
  ["POST", "/transactions/{id}/narrow",   "waiting",   { paths: ["a.txt"] },  [403, 403, 200, 200, 200]],
  ["POST", "/transactions/{id}/narrow-plan",     "waiting", { paths: ["a.txt"] }, [403, 403, 200, 200, 200]],
  ["POST", "/transactions/{id}/request-changes", "waiting", { comment: "No" },    [403, 403, 200, 200, 200]],
  ["POST", "/transactions/{id}/checks",   "waiting",   {},                    [200, 404, 200, 200, 200]],
  ["POST", "/transactions/{id}/rebase",   "waiting",   {},                    [200, 404, 200, 200, 200]],
  ["POST", "/transactions/{id}/discard",  "waiting",   {},                    [200, 404, 200, 200, 200]],
  ["POST", "/transactions/{id}/commit",   "approved",  {},                    [200, 404, 200, 200, 200]],
  ["POST", "/transactions/{id}/undo",     "committed", {},                    [403, 403, 200, 200, 200]],
  ["POST", "/mcp", "none", { jsonrpc: "2.0", id: 1, method: "tools/list" },   [200, 200, 403, 200, 403]],
];

const serve = sharedServerWithIssuer();

async function start() {
  const { provider, server } = await serve({ files: { "a.txt": "" } });
  await server.reload((config) => {
    config.workspaces.elsewhere = { root: workspace() };
    config.tokens.push(
      tokenEntry("stranger", { principal: "bot", roles: ["agent", "reviewer"], workspaces: ["elsewhere"] }),
      tokenEntry("expired", {
        principal: "bot",
        roles: ["agent", "reviewer"],
        expiresAt: "2020-01-01T00:00:00Z",
      }),
    );
  });

  async function prepare(state, as = "bot") {
    if (state === "none") return "";
    const code = `vsh.append("a.txt", "line\\n"); vsh.write("${crypto.randomUUID()}", "x")`;
    const id = (await server.request(as, "POST", `${BASE}/transactions`, { code })).body.transaction;
    if (state !== "waiting") await server.request("rita", "POST", `${BASE}/transactions/${id}/approve`);
    if (state === "committed") await server.request(as, "POST", `${BASE}/transactions/${id}/commit`);
    return id;
  }
  const call = (as, [method, route, , body], id, base = BASE) =>
    server.request(as, method, base + route.replace("{id}", id), body, ACCEPT);
  return { ...server, provider, prepare, call };
}

test("the table has every route of the OpenAPI document", async () => {
  const { paths } = (await (await serve()).server.request(null, "GET", "/openapi.json")).body;
  const documented = Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item).map((m) => `${m} ${path}`),
  );
  const tabled = ROUTES.filter(([, route]) => route !== "/mcp").map(
    ([method, route]) => `${method.toLowerCase()} /v1/workspaces/{name}${route}`,
  );
  expect(documented.sort()).toEqual(["get /v1/workspaces", ...tabled].sort());
});

test("each role gets what the table says, on every route", async () => {
  const { provider, prepare, call } = await start();
  const jwt = await provider.sign({ sub: "olga", groups: ["reviewers"] });
  for (const row of ROUTES) {
    const statuses = [];
    for (const caller of CALLERS) {
      statuses.push((await call(caller === "oidc" ? jwt : caller, row, await prepare(row[2]))).status);
    }
    expect.soft(statuses, `${row[0]} ${row[1]}`).toEqual(row[4]);
  }
});

test("a credential that is missing, unknown, expired or for another audience gets 401 on every route", async () => {
  const { provider, prepare, call, request } = await start();
  const claims = { sub: "olga", groups: ["agents", "reviewers"] };
  const credentials = {
    missing: null,
    unknown: "guess",
    "a token's hash": tokenEntry("secret-of-both", {}).sha256,
    "an expired token": "expired",
    "an expired JWT": await provider.sign({ ...claims, exp: Math.floor(Date.now() / 1000) - 60 }),
    "a JWT for another audience": await provider.machineToken("http://127.0.0.1:1/another-service"),
  };
  const id = await prepare("waiting");
  for (const [name, token] of Object.entries(credentials)) {
    const replies = [await request(token, "GET", "/v1/workspaces")];
    for (const row of ROUTES) replies.push(await call(token, row, id));
    for (const { status, headers, body } of replies) {
      expect.soft([status, body.code], name).toEqual([401, "unauthenticated"]);
      expect.soft(headers.get("WWW-Authenticate"), name).toMatch(/^Bearer /);
    }
  }
  expect((await request("rita", "GET", `${BASE}/history`)).body.items).toHaveLength(1);
});

test("what a caller may not use looks exactly like what does not exist", async () => {
  const { prepare, call, request } = await start();
  const id = await prepare("waiting");
  const absentId = "0".repeat(64);
  const seen = ({ status, body }) =>
    JSON.stringify({ status, ...body, requestId: 0 }).replaceAll(/\b[0-9a-f]{12,}/g, "ID");
  for (const row of ROUTES) {
    const hidden = await call("stranger", row, id);
    expect.soft(hidden.status).toBe(404);
    expect.soft(seen(hidden)).toBe(seen(await call("stranger", row, id, "/v1/workspaces/constructor")));
    if (row[2] !== "none")
      expect.soft(seen(await call("other", row, id))).toBe(seen(await call("other", row, absentId)));
  }
  expect((await request("stranger", "GET", `/v1/workspaces/elsewhere/transactions/${id}`)).status).toBe(404);
  expect((await request("bot", "GET", "/v1/workspaces")).body.items).toEqual([
    { name: "demo", roles: ["agent"] },
  ]);
});

test("nobody approves their own work, or what they have narrowed it to", async () => {
  const { prepare, request } = await start();
  const post = async (id, action, body) =>
    (await request("both", "POST", `${BASE}/transactions/${id}/${action}`, body)).body;
  const id = await prepare("waiting", "both");
  expect(await post(id, "approve")).toMatchObject({ status: 403, code: "self_approval" });
  expect(await post(id, "approve", { principal: "rita" })).toMatchObject({ status: 400 });
  const narrowed = await post(id, "narrow", { paths: ["a.txt"] });
  expect(await post(narrowed.transaction, "approve")).toMatchObject({ code: "self_approval" });
  expect(await post(narrowed.transaction, "commit")).toMatchObject({ code: "approval_required" });
});
