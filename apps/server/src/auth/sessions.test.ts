import { startServer } from "@vsh/testing/server";
import { expect, test } from "vitest";
import { BASE, propose, signIn } from "../fixtures/client.js";
import { sharedServer } from "../fixtures/shared-server.js";

const serve = sharedServer();

const user = async (server, headers) =>
  (await server.request(null, "GET", "/auth/session", undefined, headers)).body.user;

test("a token signs a browser in, with a cookie that neither scripts nor other sites get", async () => {
  const server = await serve();
  expect((await server.request(null, "GET", "/auth/session")).body).toEqual({
    methods: { token: true, oidc: false },
    user: null,
    csrfToken: null,
  });
  const { headers, body } = await server.request(null, "POST", "/auth/token", {
    token: ` ${server.tokens.rita}\n`,
  });
  expect(body.user).toMatchObject({ principal: "rita", roles: ["reviewer"] });
  expect(headers.get("Set-Cookie")).toMatch(
    /^vsh_session=[\w-]{43}; Max-Age=28800; Path=\/; HttpOnly; SameSite=Strict$/,
  );
  expect(await user(server, { Cookie: headers.get("Set-Cookie").split(";")[0] })).toEqual(body.user);
});

test("behind https, the cookie is Secure and bound to the host", async () => {
  const server = await startServer({ config: { publicUrl: "https://vsh.example" } });
  const { headers } = await server.request(null, "POST", "/auth/token", { token: server.tokens.rita });
  expect(headers.get("Set-Cookie")).toMatch(/^__Host-vsh_session=.*; Secure/);
  expect(headers.get("Strict-Transport-Security")).toContain("max-age");
  expect(await user(server, await signIn(server, "rita"))).toMatchObject({ principal: "rita" });
});

test("a sign-in that is wrong sets no cookie", async () => {
  const server = await serve();
  for (const [body, headers, status] of [
    [{ token: "guess" }, {}, 401],
    [{ token: "" }, {}, 401],
    [null, {}, 400],
    [{ token: "x".repeat(20_000) }, {}, 413],
    [{ token: server.tokens.rita }, { "Content-Type": "text/plain" }, 415],
    [{ token: server.tokens.rita }, { Origin: "https://elsewhere.example" }, 403],
  ]) {
    const reply = await server.request(null, "POST", "/auth/token", body, headers);
    expect([reply.body.status, reply.headers.get("Set-Cookie")]).toEqual([status, null]);
  }
});

test("a cookie changes nothing without its own session's CSRF token", async () => {
  const server = await serve();
  const at = await propose(server);
  const [session, another] = [await signIn(server, "rita"), await signIn(server, "rita")];
  const post = async (path, headers) => (await server.request(null, "POST", path, undefined, headers)).body;
  for (const path of [`${at}/approve`, "/auth/logout"]) {
    expect((await post(path, { Cookie: session.Cookie })).code).toBe("csrf_failed");
    expect((await post(path, { ...another, Cookie: session.Cookie })).code).toBe("csrf_failed");
  }
  const read = async (headers) => (await server.request(null, "GET", at, undefined, headers)).status;
  expect(await read({ Cookie: session.Cookie })).toBe(200);
  expect(await read({ ...another, Cookie: session.Cookie })).toBe(403);
  expect((await post(`${at}/approve`, { ...session, Origin: server.url })).review.by).toBe("rita");
});

test("a wrong bearer token is not rescued by a good cookie", async () => {
  const server = await serve();
  expect(
    (await server.request("guess", "GET", `${BASE}/history`, undefined, await signIn(server, "rita"))).status,
  ).toBe(401);
});

test("signing out ends the session on the server, and not only in the browser", async () => {
  const server = await serve();
  const session = await signIn(server, "rita");
  const { status, headers } = await server.request(null, "POST", "/auth/logout", undefined, session);
  expect([status, headers.get("Set-Cookie")]).toEqual([204, expect.stringContaining("Max-Age=0")]);
  expect(await user(server, session)).toBeNull();
});

test("a session follows its token: a changed role, an expiry and revocation all reach it", async () => {
  const server = await serve();
  const [rita, both] = [await signIn(server, "rita"), await signIn(server, "both")];
  const entry = (config, name) => config.tokens.find(({ principal }) => principal === name);
  await server.reload((config) => {
    entry(config, "both").roles = ["agent"];
    entry(config, "rita").expiresAt = "2020-01-01T00:00:00+02:00";
  });
  expect([(await user(server, both)).roles, await user(server, rita)]).toEqual([["agent"], null]);
  await server.reload((config) => (config.tokens = []));
  expect((await server.request(null, "GET", `${BASE}/history`, undefined, both)).status).toBe(401);
  expect((await server.request("both", "GET", `${BASE}/history`)).status).toBe(401);
});
