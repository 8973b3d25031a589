import { setTimeout as sleep } from "node:timers/promises";
import { FIRST_RETRY_WAIT_MS, MAX_RETRY_WAIT_MS } from "../limits.js";
import { describeProviderError, isTransient } from "./errors.js";
import { requestedWaitMs } from "./requested-wait.js";

export interface RetryOptions {
  maxRetries: number;
  signal: AbortSignal | undefined;
  /** False once a repeat would show something twice. */
  canRepeat?(): boolean;
  onWait?(ms: number, reason: string): void;
}

/** In place of the AI SDK's retries, which come after two seconds when a provider asks for a minute or more. */
export async function withRetries<T>(request: () => Promise<T>, options: RetryOptions): Promise<T> {
  const { maxRetries, signal, canRepeat, onWait } = options;
  for (let retries = 0; ; retries++) {
    try {
      return await request();
    } catch (error) {
      if (retries === maxRetries || signal?.aborted || !isTransient(error) || canRepeat?.() === false)
        throw error;
      const ms = requestedWaitMs(error) ?? Math.min(FIRST_RETRY_WAIT_MS * 2 ** retries, MAX_RETRY_WAIT_MS);
      if (ms > MAX_RETRY_WAIT_MS) throw error;
      onWait?.(ms, describeProviderError(error));
      await sleep(ms, undefined, { signal });
    }
  }
}
