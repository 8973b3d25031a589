/** Aborts when `signal` does, or after `ms`. It does not keep the process alive. */
export function withTimeLimit(signal: AbortSignal, ms: number): AbortSignal {
  // Not `AbortSignal.timeout`: on Node 20, one that only `any` refers to is collected, and never fires.
  const limit = new AbortController();
  setTimeout(() => limit.abort(), ms).unref();
  return AbortSignal.any([signal, limit.signal]);
}
