import type { ModelMessage, ToolContent } from "ai";
import { withoutReadableDetails } from "../provider/signed-reasoning.js";

/** A finished turn. */
export interface Exchange {
  message: string;
  /** What came between the message and the reply: tool calls and their results. */
  steps: ModelMessage[];
  reply: string;
  status: string;
}

/** On the high side for English, so that it also holds for code and for other scripts. */
export function estimateTokens(value: unknown): number {
  // Signatures are long, and the reasoning that they come with is counted as a part of its message.
  const json = JSON.stringify(value, (key, part) => (key === "providerOptions" ? undefined : part));
  return Math.ceil(Buffer.byteLength(json) / 3);
}

const LEFT_OUT = "The text is left out to save room. If you need it, ask for less at a time.";
const KEPT_CHARS = 300;
const KEPT_ITEMS = 10;

const clip = (text: string) =>
  text.length > KEPT_CHARS ? `${text.slice(0, KEPT_CHARS).toWellFormed()}…` : text;

function asMessages({ message, reply, status }: Exchange, steps: ModelMessage[] = []): ModelMessage[] {
  return [{ role: "user", content: message }, ...steps, { role: "assistant", content: reply || status }];
}

const isBulky = (value: unknown) => JSON.stringify(value ?? null).length > KEPT_CHARS;

/** Starts what the host says in the person's place. */
export const FROM_THE_HOST = "From the host:";

const isHostNote = (content: unknown): content is string =>
  typeof content === "string" && content.startsWith(FROM_THE_HOST) && isBulky(content);

/** The host's own first line stays: it says whether the call did anything. */
function shortText(text: string): string {
  const [first = ""] = text.split("\n", 1);
  return first.startsWith("<") ? LEFT_OUT : `${clip(first)}\n${LEFT_OUT}`;
}

function shortResult(part: ToolContent[number]): ToolContent[number] {
  if (part.type !== "tool-result" || part.output.type !== "text" || !isBulky(part.output)) return part;
  return { ...part, output: { type: "text", value: shortText(part.output.value) } };
}

/** Each argument stays, or the model would learn from its own past to leave them out. */
function shortInput(input: unknown): unknown {
  if (typeof input === "string") return clip(input);
  if (Array.isArray(input)) return input.slice(0, KEPT_ITEMS).map(shortInput);
  if (typeof input !== "object" || input === null) return input;
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, shortInput(value)]));
}

/** Keeps every call and its result, as providers demand, but not their bulk. */
function withoutBulk(message: ModelMessage): ModelMessage {
  if (message.role === "user" && isHostNote(message.content))
    return { ...message, content: shortText(message.content) };
  if (message.role === "tool") return { ...message, content: message.content.map(shortResult) };
  if (message.role !== "assistant" || typeof message.content === "string") return message;
  // Some providers want reasoning beside every call. What they have signed cannot be cut, only left out.
  const content = message.content
    .filter((part) => part.type !== "reasoning" || !part.providerOptions)
    .map((part) => (part.type === "reasoning" ? { ...part, text: clip(part.text) } : part))
    .map((part) => (part.type === "tool-call" ? { ...part, input: shortInput(part.input) } : part));
  return withoutReadableDetails({ ...message, content });
}

/** The turn under way, shortened from its oldest step on. */
function shortTurn(current: readonly ModelMessage[], tokens: number): ModelMessage[] {
  const turn = [...current];
  for (const [at, message] of current.slice(0, -1).entries()) {
    // Some providers need the latest call back whole, with its reasoning, so it goes only if it must.
    const share = at === current.length - 2 ? 1 : 0.8;
    if (estimateTokens(turn) > tokens * share) turn[at] = withoutBulk(message);
  }
  // The model has yet to read the last results. It gets as many of them as fit.
  const last = current.at(-1);
  if (last?.role !== "tool") return turn;
  const content = [...last.content];
  turn[turn.length - 1] = { ...last, content };
  for (const [at, part] of [...content.entries()].reverse()) {
    if (estimateTokens(turn) > tokens) content[at] = shortResult(part);
  }
  return turn;
}

/** The newest items that together fit in `tokens`, oldest first. */
function newestThatFit<T>(items: readonly T[], tokens: number): T[] {
  let left = tokens;
  const first = items.findLastIndex((item) => {
    left -= estimateTokens(item);
    return left < 0;
  });
  return items.slice(first + 1);
}

/** No model writes this: a summary by the host's own records cannot turn a failure into a success. */
function summaryOf(exchanges: readonly Exchange[], tokens: number): ModelMessage[] {
  const lines = exchanges.map(({ message, status }) => `- ${JSON.stringify(clip(message))}: ${clip(status)}`);
  const kept = newestThatFit(lines, tokens - 100);
  if (kept.length === 0) return [];
  const heading = `${FROM_THE_HOST} ${lines.length} older turns are left out. The last ${kept.length}, and how each ended:`;
  return [
    { role: "user", content: [heading, ...kept].join("\n") },
    { role: "assistant", content: "Noted." },
  ];
}

/**
 * The conversation within `tokens`. First to go is the bulk of old tool calls, then old turns, which leave a
 * line each, then the bulk of this turn's earlier steps. Undefined if the turn under way is too large alone.
 */
export function fitHistory(
  past: readonly Exchange[],
  current: readonly ModelMessage[],
  tokens: number,
): { messages: ModelMessage[]; compacted: boolean } | undefined {
  const whole = [...past.flatMap((exchange) => asMessages(exchange, exchange.steps)), ...current];
  if (estimateTokens(whole) <= tokens) return { messages: whole, compacted: false };

  const turn = shortTurn(current, tokens);
  const room = tokens - estimateTokens(turn);
  if (room < 0) return undefined;

  const slim = past.map((exchange) => asMessages(exchange, exchange.steps.map(withoutBulk)));
  const recent = newestThatFit(slim, estimateTokens(slim) <= room ? room : room * 0.7);
  const summary = summaryOf(past.slice(0, past.length - recent.length), room - estimateTokens(recent));
  return { messages: [...summary, ...recent.flat(), ...turn], compacted: true };
}

/** For a greeting: the latest words as they were said, without tool calls and with nothing summarised. */
export function smallTalkHistory(past: readonly Exchange[], tokens: number): ModelMessage[] {
  return newestThatFit(
    past.map((exchange) => asMessages(exchange)),
    tokens,
  ).flat();
}
