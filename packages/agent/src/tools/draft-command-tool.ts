import type { CommandInfo, CommandResult, Receipt } from "@vsh/core";
import { z } from "zod";
import { actionOf, describeFindings } from "../draft/change-actions.js";
import { quoted } from "../quoted.js";
import type { Action } from "../record/action.js";
import { type AgentTools, agentTool } from "./agent-tool.js";
import { commandText } from "./command-tool.js";
import { afterStep } from "./step-reply.js";
import { STOP, type TurnState } from "./turn-state.js";

function describeCommand({ name, description, args }: CommandInfo): string {
  const takes = args === "one" ? "exactly one argument" : args ? "any arguments" : "no arguments";
  return `- ${name}: ${description ? `${description}. ` : ""}Takes ${takes}.`;
}

function failureOf({ exitCode, timedOut, stopped }: CommandResult): string | undefined {
  if (timedOut) return "ran out of time";
  if (stopped) return stopped === "cancelled" ? "was cancelled" : `was stopped at its limit on ${stopped}`;
  return exitCode === 0 ? undefined : `exited with status ${exitCode}`;
}

/** A command whose changes were refused has not done its work, whatever its exit status. */
function resultOf(receipt: Receipt): Pick<Action, "state" | "detail"> {
  const failure = failureOf(receipt.command as CommandResult);
  if (receipt.state !== "denied") return { state: failure ? "failed" : "done", detail: failure ?? "" };
  const { state, detail } = actionOf(receipt);
  return {
    state,
    detail: `${failure ?? "exited with status 0"}, and nothing that it wrote is kept: it ${detail}`,
  };
}

/** The runtime's commands. They run on the draft, and what they change is a step of it. */
export function draftCommandTool(turn: TurnState): AgentTools {
  const {
    settings: { runtime },
    log,
    draft,
  } = turn;
  const { commands } = runtime;
  if (commands.length === 0) return {};
  return {
    run_in_draft: agentTool({
      kind: "command",
      isInDraft: true,
      description: [
        "Run a command on a copy of the workspace that holds your changes. Files that it changes join the draft.",
        ...commands.map(describeCommand),
      ].join("\n"),
      inputSchema: z.object({
        name: z.enum(commands.map(({ name }) => name)),
        args: z.array(z.string()).nullish(),
        paths: z
          .array(z.string())
          .nullish()
          .describe("Every path that it is meant to change, as for change_files"),
      }),
      async run(input, { abortSignal: signal }) {
        const [name, args, paths] = [input.name, input.args ?? [], input.paths ?? []];
        // The review of the diff covers a command only if the diff is all that it can do.
        if (!runtime.confinesCommands || commands.some((it) => it.name === name && it.network)) {
          const reach = runtime.confinesCommands ? "with the network" : "in a copy, with no sandbox";
          const refusal = await turn.refusalOf(
            { kind: "command", name, detail: `${commandText([name, ...args])}\nIt runs ${reach}.` },
            signal,
          );
          if (refusal) return refusal;
        }
        const receipt = await draft.step({ paths, intent: undefined, signal }, (options) =>
          runtime.exec(name, { ...options, args }),
        );
        const result = resultOf(receipt);
        log.record({ kind: "command", name, ...result, inDraft: { args } });
        const leftOut = receipt.findings.filter(({ rule }) => rule === "left-out");
        return [
          `The command "${name}" ${result.detail || "succeeded"}.`,
          quoted("output", receipt.stdout, { keep: "end" }),
          ...receipt.notices,
          ...(leftOut.length > 0 ? [describeFindings(leftOut)] : []),
          ...(receipt.previewRetained ? await afterStep(turn, receipt, signal) : []),
          ...(result.state === "denied" ? [STOP] : []),
        ].join("\n");
      },
    }),
  };
}
