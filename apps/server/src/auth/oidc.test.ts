import { workspace } from "@vsh/testing";
import { startProvider } from "@vsh/testing/oidc";
import { UnsecuredJWT } from "jose";
import { describe, expect, test } from "vitest";
import { BASE, eventually } from "../fixtures/client.js";
import { sharedServerWithIssuer } from "../fixtures/shared-server.js";

const serve = sharedServerWithIssuer();

async function start(oidc = {}, quirk = undefined) {
  const { provider, server } = await serve({ oidc, quirk });
  const access = async (jwt) => {
    const { status, body } = await server.request(jwt, "GET", "/v1/workspaces");
    return body.items ?? status;
  };
  return { provider, server, access };
}

describe("a JWT", () => {
  test("from the provider's token endpoint proposes under its own name", async () => {
    const { provider, server } = await start();
    const { body } = await server.request(await provider.machineToken(), "POST", `${BASE}/transactions`, {
      code: `vsh.write("a.txt", "x")`,
    });
    expect(body).toMatchObject({ state: "pending_approval", proposer: "oidc:machine" });
  });

  test("is refused unless this issuer signed it, for someone, with an end", async () => {
    const { provider, server, access } = await start();
    const claims = { sub: "amir", groups: ["agents"], iss: provider.issuer, aud: server.url, exp: 4e9 };
    expect(await access(await provider.sign(claims))).toEqual([{ name: "demo", roles: ["agent"] }]);
    for (const [jwt, reason, answer = 401] of [
      [await (await startProvider(server.url)).sign(claims), "signature verification failed"],
      [new UnsecuredJWT(claims).encode(), '"alg"'],
      ["a-guess", "is no JWT"],
      [
        await provider.sign({ ...claims, iss: `${provider.issuer}/other` }),
        `iss is "${provider.issuer}/other"`,
      ],
      [await provider.sign({ ...claims, aud: "page" }), `aud is "page", not one of ["${server.url}"`],
      [await provider.sign({ ...claims, exp: undefined }), 'missing required "exp"'],
      [await provider.sign({ ...claims, nbf: 3.9e9 }), '"nbf"'],
      [await provider.sign({ ...claims, sub: undefined }), "sub is missing"],
      [await provider.sign({ ...claims, sub: "line\nbreak" }), "is no name"],
      [
        await provider.sign({ ...claims, groups: ["unknown"] }),
        "groups is missing, or holds the value of no",
        [],
      ],
    ]) {
      expect(await access(jwt)).toEqual(answer);
      await eventually(() => expect(server.logs.at(-1).reason).toContain(reason));
      expect(JSON.stringify(server.logs)).not.toContain(jwt);
    }
  });

  test("must be an access token, even where the audience is the page's own id", async () => {
    const { provider, access } = await start({ audience: "page" });
    const answer = async (more) =>
      access(await provider.sign({ sub: "amir", groups: ["agents"], aud: "page", ...more }));
    for (const id of [
      {},
      { azp: "page" },
      { nonce: "n" },
      { typ: "ID" },
      { at_hash: "h", scope: "openid" },
    ]) {
      expect(await answer(id), JSON.stringify(id)).toBe(401);
    }
    for (const other of [{ scp: "use" }, { scope: "" }, { typ: "Bearer", nonce: "n" }, { azpacr: "1" }]) {
      expect(await answer(other), JSON.stringify(other)).toHaveLength(1);
    }
  });

  test("is asked for with the config's scopes, in the challenge and in the metadata", async () => {
    const scopes = ["api://vsh/use", "offline_access"];
    const { server } = await start({ scopes });
    const challenge = (await server.request(null, "POST", `${BASE}/mcp`)).headers.get("WWW-Authenticate");
    expect(challenge).toContain('scope="api://vsh/use offline_access"');
    const metadata = await fetch(/resource_metadata="(.*?)"/.exec(challenge)[1]);
    expect(await metadata.json()).toMatchObject({ scopes_supported: scopes });
  });

  test("for one MCP endpoint is good there only", async () => {
    const { provider, server, access } = await start();
    const jwt = await provider.machineToken(`${server.url}${BASE}/mcp`);
    const ping = { jsonrpc: "2.0", id: 1, method: "ping" };
    const accept = { Accept: "application/json, text/event-stream" };
    expect((await server.request(jwt, "POST", `${BASE}/mcp`, ping, accept)).status).toBe(200);
    expect((await server.request(jwt, "POST", "/v1/workspaces/other/mcp", ping, accept)).status).toBe(401);
    expect(await access(jwt)).toBe(401);
  });

  test("holds each grant's roles only in that grant's workspaces", async () => {
    const { provider, server, access } = await start({
      rolesClaim: "realm.roles",
      principalClaim: "email",
      audience: "vsh",
    });
    await server.reload((config) => {
      config.workspaces.docs = { root: workspace() };
      config.oidc.grants[1].workspaces = ["docs"];
    });
    const claims = { aud: "vsh", email: "amir@example.com", realm: { roles: ["agents", "reviewers"] } };
    expect(await access(await provider.sign(claims))).toEqual([
      { name: "demo", roles: ["agent"] },
      { name: "docs", roles: ["reviewer"] },
    ]);
    expect(await access(await provider.sign({ ...claims, email_verified: false }))).toBe(401);
  });

  test("gets a 503 while the issuer is down, when tokens still work, and is good once it is back", async () => {
    const { provider, access } = await start();
    const jwt = await provider.machineToken();
    provider.stop();
    expect([await access(jwt), await access("guess")]).toEqual([503, 401]);
    expect(await access("bot")).toHaveLength(1);
    await provider.restart();
    await eventually(async () => expect(await access(jwt)).toHaveLength(1));
  });
});

/** Follows redirects with a cookie jar, choosing `account` at the provider, until `isEnd` holds. */
function browser(account) {
  const jar = new Map();
  const get = async (url) => {
    const Cookie = [...jar].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(url, { redirect: "manual", headers: { Cookie } });
    for (const cookie of response.headers.getSetCookie()) jar.set(...cookie.split(";")[0].split("="));
    return response;
  };
  async function follow(start, isEnd = (url) => url.pathname === "/") {
    let url = new URL(start);
    while (!isEnd(url)) {
      if (url.pathname.startsWith("/interaction/")) url.search = `as=${account}`;
      url = new URL((await get(url)).headers.get("Location"), url);
    }
    return url;
  }
  return { follow, user: async ({ url }) => (await (await get(`${url}/auth/session`)).json()).user };
}

describe("signing in to the page", () => {
  test.each([
    ["olga", "#/w/demo", "/#/w/demo", "oidc:olga"],
    ["olga", "//elsewhere.example", "/", "oidc:olga"],
    ["visitor", "", "/?signInError=no_access", undefined],
    ["cancel", "#/w/demo", "/?signInError=denied#/w/demo", undefined],
  ])("as %s from %j ends at %s", async (account, returnTo, end, principal) => {
    const { server } = await start();
    const { follow, user } = browser(account);
    expect((await follow(`${server.url}/auth/login?returnTo=${encodeURIComponent(returnTo)}`)).href).toBe(
      server.url + end,
    );
    expect((await user(server))?.principal).toBe(principal);
  });

  test.each([
    ["google", "groups"],
    ["keycloak", "realm_access.roles"],
  ])("works at an issuer that behaves as %s does", async (quirk, rolesClaim) => {
    const { server } = await start({ rolesClaim }, quirk);
    const { follow, user } = browser("olga");
    await follow(`${server.url}/auth/login`);
    expect(await user(server)).toMatchObject({ principal: "oidc:olga", roles: ["reviewer"] });
  });

  test("an answer meant for one browser signs no other in, and its code is not logged", async () => {
    const { server } = await start();
    const toCallback = (who) =>
      who.follow(`${server.url}/auth/login`, (url) => url.pathname === "/auth/callback");
    const answer = await toCallback(browser("olga"));
    const midway = browser("amir");
    await toCallback(midway);
    for (const other of [browser("amir"), midway]) {
      expect((await other.follow(answer)).search).toBe("?signInError=failed");
      expect(await other.user(server)).toBeNull();
    }
    await server.logged(/sign-in failed/);
    expect(JSON.stringify(server.logs)).not.toContain(answer.searchParams.get("code"));
  });

  test("a grant that a reload removes is gone from the session", async () => {
    const { server } = await start();
    const { follow, user } = browser("olga");
    await follow(`${server.url}/auth/login`);
    expect((await user(server)).roles).toEqual(["reviewer"]);
    await server.reload((config) => config.oidc.grants.pop());
    expect((await user(server)).roles).toEqual([]);
    await server.reload((config) => delete config.oidc);
    expect(await user(server)).toBeNull();
  });
});
