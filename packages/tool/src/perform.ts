import { type Receipt, VshError } from "@vsh/core";
import { invalidArgument } from "@vsh/core/validate";
import type { Call, ToolRuntime } from "./call.js";
import { type CallResult, failed } from "./call-result.js";
import { commit } from "./commit.js";
import { openDraft, resolveId, successorOf } from "./lookups.js";
import { reportLastLine } from "./progress.js";
import type { ToolRequest } from "./request.js";

/** Does what the request asks, and finds out what else its caller must be told. */
export async function perform<R extends ToolRuntime>(
  call: Call<R>,
  request: ToolRequest,
): Promise<CallResult> {
  const { transaction } = request;
  const result =
    transaction === undefined
      ? await addStep(call, request)
      : await actOn(call, await resolveId(call, transaction), request);
  const { receipt } = result;
  // What the call did must be told even if these lookups fail.
  if (receipt?.transaction && receipt.supersededBy)
    result.successor = await successorOf(call, receipt).catch(() => undefined);
  if (receipt && transaction === undefined && request.base === undefined)
    result.openDraft = await openDraft(call, receipt.transaction).catch(() => undefined);
  for (const id of [receipt?.transaction, receipt?.draft, result.successor?.receipt.transaction])
    if (id) call.memory.noteId(id);
  return result;
}

async function addStep<R extends ToolRuntime>(call: Call<R>, request: ToolRequest): Promise<CallResult> {
  const base = request.base && (await resolveId(call, request.base));
  let receipt: Receipt;
  try {
    receipt = await runStep(call, request, base);
  } catch (error) {
    if (!base || !VshError.is(error, "wrong_state")) throw error;
    // The model may believe that its draft still waits, when a person has committed it, or part of it.
    return { ...failed(error), successor: await successorOf(call, await call.runtime.get(base, call.own)) };
  }
  if (request.mode !== "commit" || receipt.transaction === null) return { receipt };
  return commit(call, receipt, { isFresh: base === undefined });
}

function runStep<R extends ToolRuntime>(call: Call<R>, request: ToolRequest, base: string | undefined) {
  const { runtime, memory, signal, onProgress } = call;
  const { code = "", input, language, command, args, intent, detail } = request;
  const { budget, ...proposal } = call.proposal;
  // A runtime without drafts refuses their options, even when they are undefined.
  const seen = runtime.rebase && { seen: memory.seen };
  const step = { ...proposal, intent, detail, signal, ...seen, ...(base && { base }) };
  if (command === undefined)
    return runtime.preview(code, { ...step, ...(language && { language }), budget, input });
  if (!runtime.exec) throw unsupported("commands");
  onProgress?.(`Running ${command}`);
  return runtime.exec(command, { ...step, args, onOutput: reportLastLine(onProgress, command) });
}

async function actOn<R extends ToolRuntime>(
  call: Call<R>,
  id: string,
  request: ToolRequest,
): Promise<CallResult> {
  const { runtime, own, proposal } = call;
  const receipt = await runtime.get(id, own).catch((error) => {
    // Discarding is the way out when a transaction is damaged.
    if (request.mode !== "discard" || !VshError.is(error, "corrupt_state")) throw error;
  });
  if (receipt && (request.mode === "preview" || receipt.supersededBy)) return { receipt };
  if (receipt && request.mode === "commit") return commit(call, receipt, { isFresh: false });
  if (request.mode === "discard") return { receipt: await runtime.discard(id, own) };
  if (!runtime.rebase) throw unsupported('mode "rebase"');
  return { receipt: await runtime.rebase(id, { ...own, drop: request.drop, packs: proposal.packs }) };
}

function unsupported(what: string): VshError {
  return invalidArgument(`This host has no ${what}.`);
}
