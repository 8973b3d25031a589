import { type AssistantModelMessage, type ModelMessage, streamText, type ToolSet } from "ai";
import { messageOf } from "../error-message.js";
import { MODEL_SILENCE_MS } from "../limits.js";
import type { Model } from "../options.js";
import { withRetries } from "../provider/retry.js";
import { SignedReasoning } from "../provider/signed-reasoning.js";

export interface ModelRequest {
  model: Model;
  system: string;
  messages: ModelMessage[];
  tools: ToolSet;
  maxRetries: number;
  signal: AbortSignal | undefined;
  onText(text: string): void;
  onWait(ms: number, reason: string): void;
}

export interface ToolCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
  /** Set if the tool was not on offer, or the arguments do not fit it. */
  fault?: string;
}

export interface ModelStep {
  /** The model's message as the provider wants it back, reasoning included. */
  message: AssistantModelMessage;
  calls: ToolCall[];
  /** The model ran out of room, or a filter stopped it. */
  isCut: boolean;
  usage: { inputTokens: number; outputTokens: number };
}

/**
 * One request. The tools go without their `execute`: the turn runs them itself, after the stream has ended
 * well, so that a broken stream or an abort never leaves a commit running unobserved.
 */
export async function modelStep({ maxRetries, onWait, ...request }: ModelRequest): Promise<ModelStep> {
  // The AI SDK never removes its listener from a signal, and the caller's may last a whole conversation.
  const own = new AbortController();
  const abort = () => own.abort();
  request.signal?.addEventListener("abort", abort);
  try {
    request.signal?.throwIfAborted();
    let hasSpoken = false;
    const onText = (text: string) => {
      hasSpoken = true;
      request.onText(text);
    };
    const { signal } = own;
    const retries = { maxRetries, signal, onWait, canRepeat: () => !hasSpoken };
    return await withRetries(() => stream({ ...request, signal, onText }), retries);
  } finally {
    request.signal?.removeEventListener("abort", abort);
  }
}

async function stream({
  tools,
  signal,
  onText,
  ...request
}: Omit<ModelRequest, "maxRetries" | "onWait">): Promise<ModelStep> {
  const offered = Object.entries(tools).map(([name, { description, inputSchema }]) => [
    name,
    { description, inputSchema },
  ]);
  const result = streamText({
    ...request,
    tools: offered.length > 0 ? (Object.fromEntries(offered) as ToolSet) : undefined,
    abortSignal: signal,
    maxRetries: 0,
    includeRawChunks: true,
    timeout: { chunkMs: MODEL_SILENCE_MS },
    // The stream has the error too, and the default prints it.
    onError: () => {},
  });
  const calls: ToolCall[] = [];
  const reasoning = new SignedReasoning();
  for await (const part of result.fullStream) {
    if (part.type === "error") throw part.error;
    if (part.type === "abort") throw new Error("it stopped answering");
    if (part.type === "raw") reasoning.read(part.rawValue);
    if (part.type === "text-delta") onText(part.text);
    if (part.type === "tool-call") {
      const { toolCallId, toolName, input } = part;
      calls.push({ toolCallId, toolName, input, fault: part.invalid ? faultOf(part.error) : undefined });
    }
  }
  const [finishReason, { messages }, usage] = await Promise.all([
    result.finishReason,
    result.response,
    result.usage,
  ]);
  if (finishReason === "error") throw new Error("its answer broke off");
  const content = messages.find((message) => message.role === "assistant")?.content;
  return {
    message: reasoning.attachTo({ role: "assistant", content: content ?? [] }),
    calls,
    isCut: finishReason === "length" || finishReason === "content-filter",
    usage: { inputTokens: usage.inputTokens ?? 0, outputTokens: usage.outputTokens ?? 0 },
  };
}

/** The SDK's message repeats the arguments before it gives the reason, and a program is long. */
function faultOf(error: unknown): string {
  const message = messageOf(error);
  const reason = /[\s\S]*\nError message: ([\s\S]*)/.exec(message)?.[1];
  return reason === undefined ? message : `the arguments are invalid. ${reason.replace(/\s+/g, " ")}`;
}
