import { z } from "zod";
import type { NamedCommand } from "../options.js";
import { quoted } from "../quoted.js";
import { environment, subprocess } from "../subprocess.js";
import { type AgentTools, agentTool } from "./agent-tool.js";
import type { TurnState } from "./turn-state.js";

export const commandText = (run: readonly string[]) =>
  run.map((word) => (/^[\w./:=@-]+$/.test(word) ? word : JSON.stringify(word))).join(" ");

export function commandTool(turn: TurnState): AgentTools {
  const { runtime, commands = {}, limits } = turn.settings;
  const names = Object.keys(commands);
  if (names.length === 0) return {};
  const list = Object.entries(commands).map(([name, { description }]) =>
    description ? `${name} (${description})` : name,
  );
  return {
    run_command: agentTool({
      kind: "command",
      description: `Run one of the host's commands in the real workspace, once your changes so far are reviewed and committed. They take no arguments: ${list.join(", ")}.`,
      inputSchema: z.object({ name: z.enum(names) }),
      async run({ name }, { abortSignal: signal }) {
        const { run, env } = commands[name] as NamedCommand;
        const refusal = await turn.refusalOf({ kind: "command", name, detail: commandText(run) }, signal);
        if (refusal) return refusal;
        const { failure, output } = await subprocess(run, {
          cwd: runtime.root,
          env: { ...environment(), NO_COLOR: "1", ...env },
          timeoutMs: limits.commandTimeoutMs,
          signal,
        });
        turn.log.record({ kind: "command", name, state: failure ? "failed" : "done", detail: failure ?? "" });
        return `The command "${name}" ${failure ?? "succeeded"}.\n${quoted("output", output, { keep: "end" })}`;
      },
    }),
  };
}
