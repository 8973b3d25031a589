import type { Receipt } from "@vsh/core";
import { abridger, SMALLER_RESULT } from "./abridge.js";
import type { CallResult } from "./call-result.js";
import type { Size } from "./clip.js";
import { type DiffPage, fit, fitWithDiff } from "./fit.js";
import { PHRASE_BYTES } from "./limits.js";
import { formatCursor, type OutputCursor, pager } from "./output/pages.js";
import { shortLine } from "./quote.js";
import type { ToolRequest } from "./request.js";
import { type Rendered, withText } from "./text.js";
import { callWith, type ReplyContext, unchanged } from "./wording/phrases.js";
import { notesOf, wordingOf } from "./wording/wording.js";

export interface DiffSource {
  /** It is the diff of a draft's latest step, and not of the whole. */
  isOneStep: boolean;
  page(size: Size): Promise<DiffPage>;
}

export interface ReplyOptions extends ReplyContext {
  cap: Size;
  /** If the reply should have a diff. */
  diff?: DiffSource;
  /** Where the caller's memory has the command's output, if no transaction has. */
  outputKey?: string;
  /** Puts a program's result or output in the caller's memory, and gives its key. */
  keep?(text: string): string;
  /** Whether an earlier reply about the same work gave this notice. */
  wasTold?(notice: string): boolean;
}

/** The fullest reply whose text and JSON each fit the cap. */
export async function composeReply(result: CallResult, options: ReplyOptions): Promise<Rendered> {
  const { cap, diff } = options;
  const render = renderer(result, options);
  return diff ? fitWithDiff(cap, render, diff.page) : fit(cap, render);
}

/** A reply that holds only a page of a result or of output. */
export function composeOutputPage(
  output: string,
  place: OutputCursor,
  { request, cap, hasExec }: ReplyOptions,
): Rendered {
  const pageIn = pager(output, place);
  const transaction = request?.transaction && shortLine(request.transaction);
  return fit(cap, (room) => {
    const { text, place, next } = pageIn(room);
    const cursor = next && formatCursor(next);
    const then = cursor
      ? `If you need more, ${callWith({ hasExec }, { transaction, cursor })}.`
      : "That is its end. Go on with the task.";
    return withText({
      ...unchanged(`this call only shows ${place} of that output`, then),
      output: text,
      ...(cursor && { cursor }),
    });
  });
}

function renderer(result: CallResult, options: ReplyOptions) {
  const { request, outputKey, diff: source } = options;
  const { status, next } = wordingOf(result, options);
  const notes = notesOf(result);
  if (source?.isOneStep)
    notes.push("The changes listed are the whole draft's. The diff is this step's alone.");
  // The caller has had the receipt, and wants more of the diff.
  const continues = source && request?.cursor !== undefined;
  const shown =
    result.receipt &&
    (continues ? withOnlyHeading(result.receipt) : withoutOldOutput(result.receipt, request));
  const abridge = shown && abridger(shown, request?.detail);
  const failure = result.failure && { ...result.failure, message: shortLine(result.failure.message) };
  const keys = new Map<string, string | undefined>();
  const keyOf = (text: string) => keys.get(text) ?? keys.set(text, options.keep?.(text)).get(text);

  return (room: Size, page?: DiffPage): Rendered => {
    const { receipt, cut: cuts = [], outputs = [] } = abridge?.(room) ?? {};
    const cut = continues ? ["this page has only the diff. The call without `cursor` has the rest."] : cuts;
    const transaction = receipt?.transaction ?? undefined;
    const cursors = outputs.flatMap(({ lead, text, ...place }) => {
      const source = text === undefined ? (outputKey ?? place.source) : keyOf(text);
      if (source === undefined) {
        cut.push(`${lead} Ask for ${SMALLER_RESULT}.`);
        return [];
      }
      const cursor = formatCursor({ ...place, source });
      const call = callWith(options, { transaction, cursor });
      const hint =
        text === undefined
          ? "the cursor's last number is the line to start at"
          : `or ask for ${SMALLER_RESULT}`;
      cut.push(`${lead} To read on, ${call}; ${hint}.`);
      return cursor;
    });
    if (page?.next)
      cut.push(
        `the diff goes on. For its next page, ${callWith(options, { transaction, cursor: page.next })}.`,
      );
    const cursor = page?.next ?? cursors[0];
    const diff = page?.files.map((file) => ({
      ...file,
      path: shortPath(file.path),
      from: file.from && shortPath(file.from),
    }));
    const structured = {
      status,
      ...(failure && { failure }),
      ...(receipt as Receipt),
      ...(diff && { diff }),
      ...(cursor && { cursor }),
      ...(cut.length > 0 && { cut }),
      ...(notes.length > 0 && { notes }),
      next,
    };
    return withText(structured, options.wasTold);
  };
}

function withOnlyHeading(receipt: Receipt): Receipt {
  const truncated = { changes: true, stdout: receipt.stdout !== "", result: receipt.result !== null };
  const checks = receipt.checks?.map((check) => ({ ...check, output: "" }));
  return {
    ...receipt,
    changes: [],
    notices: [],
    stdout: "",
    result: null,
    truncated,
    ...(checks && { checks }),
  };
}

/** A command's output was shown when it ran. Beside a commit it would crowd a check's, or be taken for it. */
function withoutOldOutput(receipt: Receipt, request: ToolRequest | undefined): Receipt {
  if (!receipt.command || request?.command !== undefined || request?.mode === "preview") return receipt;
  return { ...receipt, stdout: "", truncated: { ...receipt.truncated, stdout: false } };
}

/** A very long path is whole in the patch, which is paged. */
function shortPath(path: string): string {
  return Buffer.byteLength(JSON.stringify(path)) > PHRASE_BYTES ? shortLine(path) : path;
}
