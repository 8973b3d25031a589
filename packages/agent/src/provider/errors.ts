import { APICallError, TypeValidationError } from "ai";
import { messageOf } from "../error-message.js";
import { MAX_REASON_CHARS, MAX_RETRY_WAIT_MS } from "../limits.js";
import { requestedWaitMs } from "./requested-wait.js";

/** Where endpoints put the words of an error. `raw` is OpenRouter's copy of what the provider behind it said. */
const MESSAGE_KEYS = ["error", "errors", "message", "msg", "detail", "metadata", "raw"];

function messagesIn(body: unknown, depth = 0): string[] {
  if (depth > 10) return [];
  if (Array.isArray(body)) return body.flatMap((item) => messagesIn(item, depth + 1));
  if (typeof body === "object" && body !== null)
    return MESSAGE_KEYS.flatMap((key) => messagesIn(Reflect.get(body, key), depth + 1));
  if (typeof body !== "string") return [];
  try {
    return messagesIn(JSON.parse(body), depth + 1);
  } catch {
    // A proxy's web page says no more than its status does.
    return /^\s*(?:<|$)/.test(body) ? [] : [body.trim()];
  }
}

/** The AI SDK reads one shape of error body. For any other it has only the status text, or its own complaint. */
export function providerMessage(error: unknown): string {
  const body = APICallError.isInstance(error)
    ? error.responseBody
    : TypeValidationError.isInstance(error)
      ? error.value
      : error;
  return [...new Set(messagesIn(body))].join(": ") || messageOf(error);
}

/** An error that comes inside a stream has its status as `code`. */
function statusOf(error: unknown): number | undefined {
  const status = Number(APICallError.isInstance(error) ? error.statusCode : Object(error).code);
  return status >= 400 && status < 600 ? status : undefined;
}

function isRateLimit(error: unknown): boolean {
  return (
    statusOf(error) === 429 || /rate.?limit|throttl|tokens per|please wait/i.test(providerMessage(error))
  );
}

/** Providers agree on no code for this, only roughly on the words, and some use the same for a rate limit. */
export function isContextOverflow(error: unknown): boolean {
  const words =
    /context.(?:length|size|window)|too many tokens|prompt is too long|maximum context|input token count/i;
  return words.test(providerMessage(error)) && !isRateLimit(error);
}

/** Whether the same request may succeed later. */
export function isTransient(error: unknown): boolean {
  if (isContextOverflow(error)) return false;
  const status = statusOf(error) ?? 0;
  return Object(error).isRetryable ?? (status === 429 || status >= 500);
}

export function describeProviderError(error: unknown): string {
  const status = statusOf(error);
  const what = isRateLimit(error) ? "the model's provider is limiting requests" : "the model failed";
  const waitMs = requestedWaitMs(error) ?? 0;
  const wait =
    waitMs > MAX_RETRY_WAIT_MS ? `, and asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes` : "";
  return `${what}${status ? ` (HTTP ${status})` : ""}${wait}: ${providerMessage(error).slice(0, MAX_REASON_CHARS)}`;
}
