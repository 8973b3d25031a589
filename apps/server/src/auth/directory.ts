import type { Caller, WorkspaceAccess } from "@vsh/http";
import type { Config } from "../config/load.js";
import { covers, type OidcConfig, type TokenEntry } from "../config/schema.js";
import type { Credential } from "../state/state.js";
import { credentialOf, isIdToken } from "./claims.js";
import { Issuer } from "./issuer.js";
import { Refusal } from "./refusal.js";
import { MCP_PATH } from "./resource-metadata.js";
import { digestOf } from "./tokens.js";

type Grant = Pick<TokenEntry, "roles" | "workspaces" | "scope">;

/** Who may do what, under one reading of the config. A reload replaces it whole. */
export class Directory {
  readonly oidc: (OidcConfig & { provider: Issuer }) | undefined;
  readonly #config: Config;
  readonly #tokens: Map<string, TokenEntry>;

  constructor(config: Config, previous?: Directory) {
    this.#config = config;
    this.#tokens = new Map(config.tokens.map((entry) => [entry.sha256, entry]));
    const { oidc } = config;
    // The keys already fetched stay good, so a reload does not depend on the issuer being up.
    const known = previous?.oidc?.issuer === oidc?.issuer ? previous?.oidc?.provider : undefined;
    this.oidc = oidc && { ...oidc, provider: known ?? new Issuer(oidc.issuer) };
  }

  /** The credential of a token in the config, whether or not it has expired. */
  token(token: string): Credential | undefined {
    const sha256 = digestOf(token);
    return this.#tokens.has(sha256) ? { kind: "token", sha256 } : undefined;
  }

  /** The credential of an access token for this server, or for the very MCP endpoint at `path`. Else a `Refusal`. */
  async jwt(jwt: string, path: string): Promise<Credential> {
    const { oidc } = this;
    if (!oidc) throw new Refusal("The token is not in the config.");
    const { publicUrl } = this.#config;
    const audience = oidc.audience ? [oidc.audience] : [`${publicUrl}`, `${publicUrl}/`];
    if (MCP_PATH.test(path)) audience.push(`${publicUrl}${path}`);
    const verified = await oidc.provider.verify(jwt, audience);
    if (isIdToken(verified, oidc.client?.id))
      throw new Refusal("The JWT is an ID token, not an access token.");
    return credentialOf(verified.payload, oidc);
  }

  /** What a credential allows now. Undefined if it has expired or been revoked. */
  callerFor(credential: Credential): Caller | undefined {
    if (credential.kind === "token") {
      const entry = this.#tokens.get(credential.sha256);
      if (!entry || (entry.expiresAt && Date.parse(entry.expiresAt) <= Date.now())) return undefined;
      return { principal: entry.principal, workspaces: this.#accessFrom([entry]) };
    }
    if (credential.issuer !== this.oidc?.issuer) return undefined;
    const grants = this.oidc.grants.filter(({ value }) => credential.values.includes(value));
    return { principal: credential.principal, workspaces: this.#accessFrom(grants) };
  }

  /** For the log, when a valid JWT or sign-in opens no workspace. */
  get noGrantReason(): string {
    return `The claim ${this.oidc?.rolesClaim} is missing, or holds the value of no grant.`;
  }

  /** Grants add up within each workspace: a role in one says nothing about another. */
  #accessFrom(grants: readonly Grant[]): WorkspaceAccess[] {
    return [...this.#config.workspaces.keys()].flatMap((name) => {
      const here = grants.filter(({ workspaces }) => covers(workspaces, name));
      if (here.length === 0) return [];
      const roles = [...new Set(here.flatMap((grant) => grant.roles))];
      const scopes = here.filter((grant) => grant.roles.includes("agent")).map((grant) => grant.scope);
      const isScoped = scopes.length > 0 && scopes.every((scope) => scope !== undefined);
      return [{ name, roles, scope: isScoped ? scopes.flat() : undefined }];
    });
  }
}
