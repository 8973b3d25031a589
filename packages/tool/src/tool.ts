import { VshError } from "@vsh/core";
import { invalid, requireInteger } from "@vsh/core/validate";
import { answer, replyTo, type ToolReply } from "./answer.js";
import type { CallOptions, ProposalOptions, ToolRuntime } from "./call.js";
import { failed } from "./call-result.js";
import { type Capabilities, capabilitiesOf, type Offers } from "./capabilities.js";
import { execDefinition, runDefinition, type ToolDefinition } from "./definitions.js";
import {
  DEFAULT_CONCURRENT_CALLS,
  DEFAULT_REPLY_BYTES,
  DEFAULT_REPLY_LINES,
  MIN_REPLY_BYTES,
  MIN_REPLY_LINES,
} from "./limits.js";
import { CallerMemory } from "./memory.js";
import { parseExecRequest, parseRequest, type ToolRequest } from "./request.js";
import { validateProposal } from "./validate-options.js";

/**
 * A runtime, or a function that lends one for the length of a call. The function can refuse the call by
 * throwing a `VshError`, whose message the model reads.
 */
export type RuntimeSource<R> = R | (<T>(use: (runtime: R) => Promise<T>, request: ToolRequest) => Promise<T>);

export interface ToolOptions extends ProposalOptions {
  /** A command or an address at which a person can review the transaction. The model passes it on. */
  reviewHint?(transaction: string): string;
  /** For the text and for the JSON. Default 8,000, at least 4,000. */
  maxReplyBytes?: number;
  /** Default 199, at least 40. */
  maxReplyLines?: number;
  /** Further calls are refused as `busy`. Default 32. */
  maxConcurrentCalls?: number;
  /** If the runtime is lent by a function: one like it, whose languages, functions, commands and checks to offer. */
  offers?: Offers;
  /** If a tool is made for each request: what its caller's earlier ones remembered. */
  memory?: CallerMemory;
}

export interface VshTool<R = ToolRuntime, Name extends string = "vsh_run"> extends ToolDefinition<Name> {
  /** Takes the model's arguments, as an object or as JSON text. A failure is a reply, not a rejection. */
  call(args: unknown, options?: CallOptions<R>): Promise<ToolReply>;
}

/** `vsh_run` alone, for one proposer. Nothing in a call's arguments can change what is fixed here. */
export function createTool<R extends ToolRuntime>(
  source: RuntimeSource<R>,
  options: ToolOptions = {},
): VshTool<R> {
  // With no commands on offer, nothing sends the model to a tool that it was not given.
  const capabilities = { ...capabilitiesIn(source, options), commands: [] };
  return { ...runDefinition(capabilities), call: handlers(source, options, capabilities)(parseRequest) };
}

/** `vsh_run`, and `vsh_exec` if the runtime has commands. They share one caller's memory and limits. */
export function createTools<R extends ToolRuntime>(
  source: RuntimeSource<R>,
  options: ToolOptions = {},
): [VshTool<R>, ...VshTool<R, "vsh_exec">[]] {
  const capabilities = capabilitiesIn(source, options);
  const handler = handlers(source, options, capabilities);
  const run = { ...runDefinition(capabilities), call: handler(parseRequest) };
  return capabilities.commands.length === 0
    ? [run]
    : [run, { ...execDefinition(capabilities), call: handler(parseExecRequest) }];
}

function capabilitiesIn<R>(source: RuntimeSource<R>, { offers }: ToolOptions): Capabilities {
  return capabilitiesOf(offers ?? (typeof source === "function" ? undefined : (source as Offers)));
}

/** Makes a tool's `call` from the way to read its arguments. */
function handlers<R extends ToolRuntime>(
  source: RuntimeSource<R>,
  options: ToolOptions,
  capabilities: Capabilities,
) {
  const {
    reviewHint,
    maxReplyBytes = DEFAULT_REPLY_BYTES,
    maxReplyLines = DEFAULT_REPLY_LINES,
    maxConcurrentCalls = DEFAULT_CONCURRENT_CALLS,
    memory = new CallerMemory(),
    offers: _,
    principal = "agent",
    ...rest
  } = options;
  const proposal = { ...rest, principal };
  validateProposal(proposal);
  if (!(memory instanceof CallerMemory)) throw invalid("memory", "a new CallerMemory()", memory);
  const cap = {
    bytes: requireInteger("maxReplyBytes", maxReplyBytes, MIN_REPLY_BYTES),
    lines: requireInteger("maxReplyLines", maxReplyLines, MIN_REPLY_LINES),
  };
  const maxCalls = requireInteger("maxConcurrentCalls", maxConcurrentCalls);
  const settings = { cap, reviewHint, hasExec: capabilities.commands.length > 0 };
  let calls = 0;

  return (parse: (args: unknown) => ToolRequest): VshTool<R>["call"] =>
    async (args, callOptions = {}) => {
      if (calls >= maxCalls)
        return replyTo(failed(new VshError("busy", `${maxCalls} calls are already running.`)), settings);
      calls++;
      let answered: ToolReply | undefined;
      try {
        const request = parse(args);
        const own = { principal, proposer: principal, detail: request.detail };
        const use = async (runtime: R) => {
          answered = await answer({ ...callOptions, runtime, proposal, memory, own }, request, settings);
          return answered;
        };
        return await (typeof source === "function" ? source(use, request) : use(source));
      } catch (cause) {
        // A lender that fails while taking its runtime back does not undo a commit.
        return answered ? { ...answered, cause } : await replyTo(failed(cause), settings);
      } finally {
        calls--;
      }
    };
}
