import type { CallToolResult, InputRequiredResult } from "@modelcontextprotocol/server";
import { type Approver, type TransactionReceipt, VshError } from "@vsh/core";
import type { VshTool } from "@vsh/tool";
import { PROGRESS_MS } from "./limits.js";
import { decisionIn, type McpRuntime, reviewForm } from "./review-form.js";
import { answeredQuestion, askByResult, digestOf } from "./round-trip.js";
import type { McpCall } from "./sdk.js";

export interface CallSettings {
  /** The name under which the client's user answers. Without it they are not asked. */
  reviewer: string | undefined;
  /** For a fault whose message is not for the model. */
  onError(error: Error): void;
}

const LAPSED = {
  status: "Workspace NOT changed: the review dialog is no longer valid, so its answer was not recorded.",
  next: "The work is still waiting. Ask for its commit again, and the user is asked afresh.",
};

/** Answers one `tools/call`: with the tool's reply, or with a review form for the client to bring back. */
export async function answerCall(
  tool: VshTool<McpRuntime, string>,
  args: Record<string, unknown>,
  call: McpCall,
  { reviewer, onError }: CallSettings,
): Promise<CallToolResult | InputRequiredResult> {
  const { signal, showForm, retry } = call;
  let answered = retry && (await answeredQuestion(retry));
  if (retry && !answered) return resultOf(`${LAPSED.status}\nNext: ${LAPSED.next}`, LAPSED, true);
  // The client repeats its arguments, but the program has run: the answer is about what it proposed.
  const request = answered
    ? { transaction: answered.transaction, mode: "commit", detail: args.detail }
    : args;

  let question: InputRequiredResult | undefined;
  const progress = reportProgress(call);
  const ask = async (runtime: McpRuntime, receipt: TransactionReceipt) => {
    const form = await reviewForm(runtime, receipt);
    if (!form) return undefined;
    if (showForm) {
      progress.say("Waiting for the user's review");
      return showForm(form).catch((error) => void (signal.aborted || onError(error)));
    }
    const earlier = answered;
    answered = undefined;
    if (earlier?.form === digestOf(form)) return earlier.answer;
    question = await askByResult(receipt, form);
    return undefined;
  };
  const approver =
    reviewer !== undefined && call.canShowForm
      ? (runtime: McpRuntime): Approver => ({
          principal: reviewer,
          ask: async (receipt) => decisionIn(await ask(runtime, receipt)),
        })
      : undefined;

  const { text, structured, isError, cause, receipt } = await tool
    .call(request, { signal, approver, onProgress: call.sendProgress && progress.say })
    .finally(progress.stop);
  if (cause instanceof Error && !VshError.is(cause)) onError(cause);
  return question && receipt?.previewRetained ? question : resultOf(text, structured, isError);
}

function resultOf(text: string, structured: object, isError: boolean): CallToolResult {
  return { content: [{ type: "text", text }], structuredContent: { ...structured }, isError };
}

/** Sends the latest word at a steady pace, so that a silent command shows as alive and a noisy one floods nobody. */
function reportProgress({ sendProgress }: McpCall) {
  let [count, latest] = [0, "Running"];
  // A client that has gone cancels the call by other means.
  const timer = sendProgress && setInterval(() => sendProgress(++count, latest).catch(() => {}), PROGRESS_MS);
  return {
    say(message: string) {
      latest = message;
    },
    stop: () => clearInterval(timer),
  };
}
