import type { Receipt } from "@vsh/core";
import { invalidArgument } from "@vsh/core/validate";
import { hasDiff } from "./abridge.js";
import type { Call, ToolRuntime } from "./call.js";
import { type CallResult, failed } from "./call-result.js";
import type { Size } from "./clip.js";
import { resolveId } from "./lookups.js";
import { type OutputCursor, parseCursor } from "./output/pages.js";
import { perform } from "./perform.js";
import { composeOutputPage, composeReply, type DiffSource, type ReplyOptions } from "./reply.js";
import type { ToolRequest } from "./request.js";
import type { ToolOutput } from "./text.js";

export interface ToolReply {
  /** For the model. This and `structured` each tell the whole story. */
  text: string;
  structured: ToolOutput;
  /** True if the call, the program, the command or the commit that was asked for came to nothing. Waiting for review is not an error. */
  isError: boolean;
  /** For the host: the receipt, uncut. */
  receipt: Receipt | null;
  /** For the host: what was thrown, if the call failed. */
  cause?: unknown;
}

type Settings = Pick<ReplyOptions, "cap" | "reviewHint" | "hasExec">;

/** One call, from its request to its reply. */
export async function answer<R extends ToolRuntime>(
  call: Call<R>,
  request: ToolRequest,
  settings: Settings,
): Promise<ToolReply> {
  const place = parseCursor(request.cursor);
  if (place) {
    const page = composeOutputPage(await outputAt(call, request, place), place, { ...settings, request });
    return { ...page, isError: false, receipt: null };
  }
  const { runtime, memory } = call;
  const result = await perform(call, request).catch((cause) => failed(cause));
  const { receipt } = result;
  const isNewTask = request.base === undefined && request.transaction === undefined;
  const reply = await replyWithDiff(call, result, request, {
    ...settings,
    request,
    keep: (text) => memory.keepOutput(text),
    wasTold: (notice) => !isNewTask && request.detail !== "full" && memory.wasTold(notice),
    canRebase: runtime.rebase !== undefined,
    outputKey: receipt?.command && !receipt.transaction ? memory.keepOutput(receipt.stdout) : undefined,
  });
  // An adapter may put a review form in the place of a commit's reply, which the model then never reads.
  memory.noteNotices((request.mode !== "commit" && reply.structured.notices) || [], { isNewTask });
  return reply;
}

async function replyWithDiff<R extends ToolRuntime>(
  call: Call<R>,
  result: CallResult,
  request: ToolRequest,
  options: ReplyOptions,
): Promise<ToolReply> {
  const { receipt } = result;
  const diff = diffFor(call, result, request);
  if (!receipt || !diff) return replyTo(result, options);
  try {
    return await replyTo(result, { ...options, diff });
  } catch (cause) {
    if (request.cursor !== undefined) throw cause;
    // What the call did must be told even if its diff cannot be.
    const notices = [`The diff cannot be shown. ${failed(cause).failure?.message}`, ...receipt.notices];
    return { ...(await replyTo({ ...result, receipt: { ...receipt, notices } }, options)), receipt, cause };
  }
}

export async function replyTo(result: CallResult, options: ReplyOptions): Promise<ToolReply> {
  const { receipt, cause } = result;
  return {
    ...(await composeReply(result, options)),
    isError: isError(result, options.request),
    receipt,
    cause,
  };
}

/**
 * A preview shows its diff, and a step on a draft its own part of it, since the model has seen the rest. A commit
 * lists its changes, and shows the diff only if asked for detail.
 */
function diffFor<R extends ToolRuntime>(
  { runtime, own }: Call<R>,
  { receipt, failure }: CallResult,
  { mode, detail, base, cursor: given }: ToolRequest,
): DiffSource | undefined {
  if (failure || !receipt?.transaction || !hasDiff(receipt)) return undefined;
  if (mode !== "preview" && mode !== "rebase" && detail !== "full") return undefined;
  const [, paged, cursor = given] = /^step(\d+):(.*)$/s.exec(given ?? "") ?? [];
  const step = paged ? Number(paged) : base && detail !== "full" && receipt.steps;
  return {
    isOneStep: Boolean(step),
    async page({ bytes, lines }: Size) {
      const page = {
        proposer: own.proposer,
        cursor,
        maxBytes: bytes,
        maxLines: lines,
        ...(step && { step }),
      };
      const { files, next } = await runtime.evidence(receipt.transaction, page);
      return { files, next: next && step ? `step${step}:${next}` : next };
    },
  };
}

async function outputAt<R extends ToolRuntime>(
  call: Call<R>,
  { transaction }: ToolRequest,
  { source }: OutputCursor,
) {
  let output = call.memory.output(source);
  if (output === undefined && transaction !== undefined) {
    const { stdout, checks = [] } = await call.runtime.get(await resolveId(call, transaction), call.own);
    output = source === "stdout" ? stdout : checks.find((_, at) => source === `check${at}`)?.output;
  }
  if (output !== undefined) return output;
  throw invalidArgument(
    "That output is not kept. Run the program or the command again, on less if it can be.",
  );
}

function isError(
  { receipt, failure, escalated, successor }: CallResult,
  request: ToolRequest | undefined,
): boolean {
  if (failure || !receipt || receipt.state === "failed" || receipt.state === "denied") return true;
  if (request?.command !== undefined) return receipt.command?.exitCode !== 0;
  if (request?.mode === "preview") return false;
  if (successor) return request?.mode !== "commit" || successor.receipt.state !== "committed";
  const isFine = escalated || ["no_changes", "pending_approval", "committed"].includes(receipt.state);
  return request?.mode === "commit" && !isFine;
}
