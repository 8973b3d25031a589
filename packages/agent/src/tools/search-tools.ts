import { posix } from "node:path";
import type { Match } from "@vsh/core";
import { z } from "zod";
import { messageOf } from "../error-message.js";
import { MAX_SEARCH_RESULTS } from "../limits.js";
import { quoted } from "../quoted.js";
import { type AgentTools, agentTool } from "./agent-tool.js";
import { readWorkspace } from "./reader.js";
import type { SearchScope } from "./search-scope.js";
import type { TurnState } from "./turn-state.js";

/** One more than is shown, to know whether there are more. */
const limit = MAX_SEARCH_RESULTS + 1;

/** As in ripgrep, a glob without a slash matches at any depth, and a folder's name stands for its files. */
function patternsFor(glob: string): string[] {
  const pattern = glob.includes("/") || glob === "." ? glob : `**/${glob}`;
  return glob.includes("*") ? [pattern] : [pattern, posix.join(pattern, "**")];
}

/** The tool's name invites ripgrep's `(?i)`, and the engine's own error does not say what it is about. */
function expressionOf(pattern: string): { pattern: string; ignoreCase: boolean } {
  const source = pattern.replace(/^\(\?i\)/, "");
  try {
    RegExp(source);
  } catch (error) {
    throw new Error(`${messageOf(error)}. To search for plain text, set literal to true.`);
  }
  return { pattern: source, ignoreCase: source !== pattern };
}

export function searchTools(turn: TurnState, searchScope: SearchScope): AgentTools {
  function reply(by: "text" | "name", paths: string[], lines: string[], notices: string[]): string {
    turn.log.record({
      kind: "read",
      name: by === "text" ? "search_rg" : "search_files",
      state: "done",
      detail: "",
    });
    if (lines.length === 0) return ["No matches.", ...notices].join("\n");
    if (lines.length < limit) searchScope.found(paths, by);
    else notices.push(`More than ${MAX_SEARCH_RESULTS} matches; these are the first. Narrow the search.`);
    return [quoted("matches", lines.slice(0, MAX_SEARCH_RESULTS).join("\n")), ...notices].join("\n");
  }

  return {
    search_rg: agentTool({
      kind: "read",
      description: "Search the text of the workspace's files. Gives path:line:text for each matching line.",
      inputSchema: z.object({
        pattern: z
          .string()
          .min(1)
          .describe("A JavaScript regular expression, or plain text if literal is true"),
        glob: z.string().nullish().describe('Only these files, such as "*.ts", "src/**" or one path'),
        literal: z.boolean().nullish(),
        ignoreCase: z.boolean().nullish(),
      }),
      async run({ pattern, glob, literal, ignoreCase }, { abortSignal }) {
        const query = literal ? { pattern, ignoreCase: false } : expressionOf(pattern);
        const options = {
          limit,
          glob: glob ? patternsFor(glob) : undefined,
          ignoreCase: ignoreCase || query.ignoreCase,
        };
        const { result, notices } = await readWorkspace<Match[]>(
          turn,
          "search",
          { pattern: query.pattern, literal, options },
          abortSignal,
        );
        const lines = result.map(({ path, line, text }) => `${path}:${line}:${text}`);
        return reply(
          "text",
          result.map(({ path }) => path),
          lines,
          notices,
        );
      },
    }),

    search_files: agentTool({
      kind: "read",
      description: "Find files by name or path.",
      inputSchema: z.object({ glob: z.string().min(1).describe('Such as "*config*" or "src/**/*.test.ts"') }),
      async run({ glob }, { abortSignal }) {
        const input = { pattern: patternsFor(glob), options: { limit } };
        const { result, notices } = await readWorkspace<string[]>(turn, "glob", input, abortSignal);
        return reply("name", result, result, notices);
      },
    }),
  };
}
