import { withIntegers } from "@vsh/core/validate";

export interface ApiLimits {
  /** Past it, 413. Default 4 MiB. */
  maxBodyBytes: number;
  /** A principal's unfinished transactions in one workspace. Past it, 429. Default 100, at most 1,000. */
  maxWaiting: number;
  /** Requests being answered. Times `maxBodyBytes`, it bounds what they hold. Past it, 503. Default 256. */
  maxRequests: number;
  /** The share of those that may be proposals, so that a flood leaves room for reviewers. Past it, 503. Default 128. */
  maxProposals: number;
  /** One principal's share of those, so that none can shut the others out. Past it, 429. Default 64. */
  maxRequestsPerPrincipal: number;
}

const DEFAULT_LIMITS: ApiLimits = {
  maxBodyBytes: 4 * 1024 * 1024,
  maxWaiting: 100,
  maxRequests: 256,
  maxProposals: 128,
  maxRequestsPerPrincipal: 64,
};

/** The most that core lists at once. Waiting work is counted with one listing. */
export const MAX_PAGE_ITEMS = 1000;

/** Fewer digits than these could too easily name another transaction than the one that was meant. */
export const MIN_ID_CHARS = 6;

/** Waiting work is counted up to here for the list of workspaces, since each item is read. */
export const MAX_WAITING_COUNTED = 100;

/** A page must have room for any one character. */
export const MIN_EVIDENCE_BYTES = 4;
export const MAX_EVIDENCE_BYTES = 1024 * 1024;

/** What frees a place is a person's decision, so there is no point in asking again at once. */
export const TOO_MUCH_WAITING_RETRY_SECONDS = 30;

/** Proxies end a silent request at about this age. A client that wants longer asks again. */
export const MAX_WAIT_MS = 60_000;

export function resolveLimits(given: Partial<ApiLimits> = {}): ApiLimits {
  return withIntegers("limits", DEFAULT_LIMITS, given, (name) =>
    name === "maxWaiting" ? [1, MAX_PAGE_ITEMS] : [],
  );
}
