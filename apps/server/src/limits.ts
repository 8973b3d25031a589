// The server's fixed numbers. Those that an operator can set are in config/schema.ts.

const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;

/** A working day. A change of someone's groups at the issuer takes effect at their next sign-in. */
export const SESSION_MS = 8 * HOUR_MS;
/** More browsers than anyone uses. Past it the oldest session ends, so signing in cannot fill the store. */
export const SESSIONS_PER_PRINCIPAL = 20;
/** Time to find a password and a second factor. */
export const SIGN_IN_MS = 10 * MINUTE_MS;
/** As much as fits in a header, which is where a token otherwise goes. */
export const SIGN_IN_BODY_BYTES = 16 * 1024;

/** For an answer from the OIDC issuer, a webhook's receiver, or a new database connection. */
export const OUTBOUND_TIMEOUT_MS = 10 * SECOND_MS;
export const QUERY_TIMEOUT_MS = MINUTE_MS;
/** While the issuer is down, it is asked no more often than this. */
export const DISCOVERY_RETRY_MS = 5 * SECOND_MS;
export const CLOCK_SKEW_SECONDS = 5;

/** A sender slower than this holds a place that others need. */
export const HEADERS_TIMEOUT_MS = 20 * SECOND_MS;
export const REQUEST_TIMEOUT_MS = MINUTE_MS;
/** Above the 60 seconds of common proxies, so that it is the proxy that closes an idle connection. */
export const KEEP_ALIVE_MS = 65 * SECOND_MS;

/** The waits between attempts at one webhook: enough to ride out a receiver's deployment. */
export const WEBHOOK_RETRY_MS = [1, 5, 30, 120, 300].map((seconds) => seconds * SECOND_MS);
/** What may wait for one receiver. Past it, new events are dropped, logged and counted. */
export const WEBHOOK_BACKLOG_BYTES = 16 * 1024 * 1024;

/** How often open workspaces are swept for lapsed approvals and expired work, and how often all are. */
export const SWEEP_OPEN_MS = MINUTE_MS;
export const SWEEP_ALL_MS = HOUR_MS;

/** How soon a running MCP call learns that another replica was told to cancel it. A quicker call never asks. */
export const CANCELLATION_POLL_MS = 200;
/** How long that word waits for its call, which may be still on its way or over already. */
export const CANCELLATION_MS = 5 * SECOND_MS;

/** `/readyz` answers within this, whatever hangs. Load balancers commonly wait five seconds. */
export const READY_TIMEOUT_MS = 4 * SECOND_MS;
/** A commit or a check for staleness takes milliseconds, and one of thousands of files a few seconds. */
export const SLOW_COMMIT_MS = 5 * SECOND_MS;
/** MCP callers whose reads and outputs a replica remembers, at a few megabytes each at most. The idlest makes way. */
export const REMEMBERED_MCP_CALLERS = 128;

/** After a shutdown has cut a request off, its time to stop its work and discard what nobody will learn of. */
export const TIDY_UP_MS = 10 * SECOND_MS;
/** How often a shutdown looks whether every workspace has been released. */
export const RELEASE_POLL_MS = 10;
