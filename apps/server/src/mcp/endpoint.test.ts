import { ClientCredentialsProvider } from "@modelcontextprotocol/sdk/client/auth-extensions.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { readFiles, workspace, writeFiles } from "@vsh/testing";
import { connectMcp, MCP_CLIENTS, NEW_CLIENT, OLD_CLIENT } from "@vsh/testing/mcp";
import { startProvider } from "@vsh/testing/oidc";
import { postgresCluster } from "@vsh/testing/postgres";
import { startServer, tokenEntry } from "@vsh/testing/server";
import { freePort, postgresFolder } from "@vsh/testing/services";
import { describe, expect, onTestFinished, test } from "vitest";
import { BASE, eventually, metric } from "../fixtures/client.js";
import { sharedServer } from "../fixtures/shared-server.js";

const WRITE = `vsh.write("new.txt", "text")`;

const serve = sharedServer();

async function connect(server, as) {
  const options =
    typeof as === "string"
      ? { requestInit: { headers: { Authorization: `Bearer ${server.tokens[as] ?? as}` } } }
      : { authProvider: as };
  const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: {} } });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${server.url}${BASE}/mcp`), options));
  onTestFinished(() => client.close());
  return {
    client,
    run: async (args) => (await client.callTool({ name: "vsh_run", arguments: args })).structuredContent,
  };
}

test("a real client proposes as its token's principal, is sent to the page, and commits once approved", async () => {
  const server = await serve();
  const { run } = await connect(server, "bot");
  const { transaction, state, next } = await run({ code: WRITE, mode: "commit" });
  expect(state).toBe("pending_approval");
  expect(next).toContain(`${server.url}/#/w/demo/t/${transaction}`);

  const approved = await server.request("rita", "POST", `${BASE}/transactions/${transaction}/approve`);
  expect(approved.body.proposer).toBe("bot");
  for (const other of ["other", "both"]) {
    expect((await (await connect(server, other)).run({ transaction, mode: "commit" })).failure.code).toBe(
      "not_found",
    );
  }
  expect((await run({ transaction, mode: "commit" })).state).toBe("committed");
  expect(readFiles(server.root)).toEqual({ "new.txt": "text" });
});

test("a token's scope and the cap on waiting work hold over MCP too", async () => {
  const tokens = [tokenEntry("scoped", { principal: "writer", scope: ["docs/**"] })];
  const { run } = await connect(
    await startServer({ config: { tokens, limits: { maxWaiting: 1 } } }),
    "scoped",
  );
  const denied = await run({ code: WRITE });
  expect(denied.state).toBe("denied");
  const code = `vsh.write("docs/a.md", "x")`;
  const { transaction } = await run({ code });
  expect((await run({ code })).failure).toEqual({
    code: "busy",
    message: expect.stringContaining("The limit is 1"),
  });
  const step = await run({ code: `vsh.append("docs/a.md", "y")`, base: transaction });
  // Denied work would start to wait. Waiting work is only replaced.
  expect((await run({ transaction: denied.transaction, mode: "rebase" })).failure.code).toBe("busy");
  const rebased = await run({ transaction: `${step.transaction.slice(0, 12)}…`, mode: "rebase" });
  expect(rebased.rebases).toBe(step.transaction);
  expect((await run({ transaction: rebased.transaction, mode: "discard" })).state).toBe("discarded");
});

test("a client with no token finds the issuer from the 401, and gets one", async () => {
  const provider = await startProvider(`http://127.0.0.1:${await freePort()}`);
  const server = await startServer({ config: provider.config });
  const { run } = await connect(
    server,
    new ClientCredentialsProvider({
      clientId: "machine",
      clientSecret: "machine-secret",
      expectedIssuer: provider.issuer,
    }),
  );
  const { transaction } = await run({ code: WRITE });
  expect((await server.request("rita", "GET", `${BASE}/transactions/${transaction}`)).body.proposer).toBe(
    "oidc:machine",
  );
});

const endpointOf = (server) => ({ url: `${server.url}${BASE}/mcp`, token: server.tokens.bot });

test("clients of every revision propose and commit, and are never shown a review form", async () => {
  const server = await serve();
  for (const kind of MCP_CLIENTS) {
    const { client, call, questions } = await connectMcp(kind, endpointOf(server), { answer: () => ({}) });
    expect(client.getInstructions()).toContain("vsh_run");
    const { transaction } = await call({ code: `vsh.append("log", "+")`, mode: "commit" });
    await server.request("rita", "POST", `${BASE}/transactions/${transaction}/approve`);
    expect([(await call({ transaction, mode: "commit" })).state, questions]).toEqual(["committed", []]);
  }
  expect(readFiles(server.root)).toEqual({ log: "+++" });
});

describe("a cancelled call stops, and frees the only worker", () => {
  const config = { limits: { workers: 1 } };
  const serve = sharedServer(() => config);

  /** Cancels once the call is known to be running: at its first progress, or when the server has it. */
  async function cancel(server, kind, endpoint, { progress }) {
    const { call } = await connectMcp(kind, endpoint);
    const controller = new AbortController();
    const onprogress = progress ? () => controller.abort() : undefined;
    const endless = call(
      { code: `${WRITE}; for (;;);`, mode: "commit" },
      { signal: controller.signal, onprogress },
    );
    const refused = expect(endless).rejects.toThrow();
    if (!progress) {
      await eventually(async () => expect(await metric(server, "vsh_http_requests_in_flight")).toBe(2));
      controller.abort();
    }
    await refused;
    expect((await call({ code: "1" }, { timeout: 30_000 })).result).toBe(1);
    expect(readFiles(server.root)).toEqual({});
  }

  test.each([
    [OLD_CLIENT, false],
    [OLD_CLIENT, true],
    [NEW_CLIENT, false],
    [NEW_CLIENT, true],
  ])("from %s, with progress: %s", async (kind, progress) => {
    const server = await serve();
    await cancel(server, kind, endpointOf(server), { progress });
  });

  test("when its client goes away", async () => {
    const server = await serve();
    const { client, run } = await connect(server, "bot");
    const endless = run({ code: "for (;;);" }).catch(() => {});
    await eventually(async () => expect(await metric(server, "vsh_open_workspaces")).toBe(1));
    await eventually(async () => expect(await metric(server, "vsh_http_requests_in_flight")).toBe(2));
    await client.close();
    await endless;
    await eventually(() => expect(server.logs).toContainEqual(expect.objectContaining({ status: 499 })));
    expect((await (await connect(server, "bot")).run({ code: "1" })).state).toBe("no_changes");
  });

  describe.skipIf(!postgresFolder())("on PostgreSQL", () => {
    const cluster = postgresCluster();
    test("when the word reaches another replica", async () => {
      const shared = { root: workspace(), config: { ...config, store: await cluster.createDatabase() } };
      const [one, two] = await Promise.all([startServer(shared), startServer(shared)]);
      const route = (url, init) => {
        if (!init.body?.includes("notifications/cancelled")) return fetch(url, init);
        const headers = new Headers(init.headers);
        headers.set("Authorization", `Bearer ${two.tokens.bot}`);
        return fetch(endpointOf(two).url, { ...init, headers });
      };
      await cancel(one, OLD_CLIENT, { ...endpointOf(one), fetch: route }, { progress: true });
    });
  });
});

test("what a caller read is remembered from one connection to the next, for that caller alone", async () => {
  const server = await serve();
  const run = async (as, code) => (await connect(server, as)).run({ code });
  writeFiles(server.root, { f: "a\n" });
  await run("bot", `vsh.read("f")`);
  writeFiles(server.root, { f: "a\nperson\n" });
  const overwrite = `vsh.write("f", "a\\nagent\\n", { expected: vsh.read("f") })`;
  const rulesFor = async (as) => (await run(as, overwrite)).findings.map(({ rule }) => rule);
  expect(await rulesFor("other")).not.toContain("newer-edit");
  expect(await rulesFor("bot")).toContain("newer-edit");
});

test("one client's cancellation does not stop another's call of the same number", async () => {
  const server = await serve();
  const [first, second] = await Promise.all([1, 2].map(() => connectMcp(OLD_CLIENT, endpointOf(server))));
  const controller = new AbortController();
  const cancelled = first.call({ code: "for (;;);" }, { signal: controller.signal }).catch(() => "gone");
  const code = `const end = Date.now() + 2500; while (Date.now() < end); "finished"`;
  const { result } = await second.call({ code }, { onprogress: () => controller.abort() });
  expect([await cancelled, result]).toEqual(["gone", "finished"]);
});

test("a batch is refused, and there is no stream to GET", async () => {
  const server = await serve();
  const batch = [{ jsonrpc: "2.0", id: 1, method: "ping" }];
  expect((await server.request("bot", "POST", `${BASE}/mcp`, batch)).body.code).toBe("invalid_argument");
  expect((await server.request("bot", "GET", `${BASE}/mcp`)).status).toBe(405);
});
