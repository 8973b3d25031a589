import { posix } from "node:path";
import { z } from "zod";
import { type ChangedFile, GitError, Repository } from "../git/repository.js";
import { MAX_GIT_FILES } from "../limits.js";
import { namePaths, quoted } from "../quoted.js";
import { type AgentTools, agentTool } from "./agent-tool.js";
import { protectedAmong } from "./reader.js";
import { STOP, type TurnState } from "./turn-state.js";

const listed = (files: readonly ChangedFile[]) =>
  files.map(({ status, path }) => `${status} ${JSON.stringify(path)}`).join("\n");

/** The model's paths only choose among the files that git itself has listed. None is passed on. */
function select(files: readonly ChangedFile[], paths: readonly string[]): ChangedFile[] {
  const wanted = paths.map((path) => posix.normalize(path).replace(/\/$/, ""));
  const covers = (folder: string, path: string) => folder === "." || `${path}/`.startsWith(`${folder}/`);
  const missing = wanted.filter((folder) => !files.some(({ path }) => covers(folder, path)));
  if (missing.length > 0) throw new GitError(`git sees no change in ${namePaths(missing)}`);
  const chosen = files.filter(({ path }) => wanted.some((folder) => covers(folder, path)));
  if (chosen.length > MAX_GIT_FILES) throw new GitError(`that is over ${MAX_GIT_FILES} files: name fewer`);
  return chosen;
}

export function gitTools(turn: TurnState): AgentTools {
  const { runtime, limits } = turn.settings;
  const open = (signal?: AbortSignal) => new Repository(runtime.root, limits.commandTimeoutMs, signal);
  const looked = (name: string, text: string) => {
    turn.log.record({ kind: "read", name, state: "done", detail: "" });
    return (
      quoted(name, text) +
      (turn.draft.open ? "\nGit does not see the draft, which is not committed yet." : "")
    );
  };

  return {
    git_status: agentTool({
      kind: "read",
      description: "The branch, and the files that differ from the last git commit.",
      inputSchema: z.object({}),
      async run(_, { abortSignal }) {
        const git = open(abortSignal);
        return looked(
          "git_status",
          `On ${(await git.branch()) || "no branch"}\n${listed(await git.changedFiles())}`,
        );
      },
    }),

    git_diff: agentTool({
      kind: "read",
      description: "How tracked files differ from the last git commit.",
      inputSchema: z.object({
        paths: z.array(z.string()).nullish().describe("Files or folders. Default: all"),
      }),
      async run({ paths }, { abortSignal }) {
        const git = open(abortSignal);
        const tracked = (await git.changedFiles()).filter(({ status }) => status !== "?");
        if (tracked.length === 0) return looked("git_diff", "");
        const names = select(tracked, paths?.length ? paths : ["."]).map(({ path }) => path);
        const hidden = await protectedAmong(turn, names, abortSignal);
        const diff = looked("git_diff", await git.diff(names.filter((path) => !hidden.includes(path))));
        return hidden.length > 0 ? `${diff}\nLeft out as protected: ${namePaths(hidden)}.` : diff;
      },
    }),

    git_log: agentTool({
      kind: "read",
      description: "The subjects of the latest git commits.",
      inputSchema: z.object({ count: z.number().int().min(1).max(100).nullish() }),
      run: async ({ count }, { abortSignal }) => looked("git_log", await open(abortSignal).log(count ?? 10)),
    }),

    git_commit: agentTool({
      kind: "git_commit",
      description: "Make a git commit of the changed files at these paths, and no others.",
      inputSchema: z.object({ message: z.string().min(1), paths: z.array(z.string()).min(1) }),
      async run({ message, paths }, { abortSignal }) {
        const action = { kind: "git_commit", name: "git_commit" } as const;
        const git = open(abortSignal);
        const files = select(await git.changedFiles(), paths);
        const hidden = await protectedAmong(
          turn,
          files.map(({ path }) => path),
          abortSignal,
        );
        if (hidden.length > 0) {
          const detail = `was denied, because it includes the protected ${namePaths(hidden)}`;
          turn.log.record({ ...action, state: "denied", detail });
          return `NOT done: the commit ${detail}. ${STOP}`;
        }
        const detail = `Commit on ${(await git.branch()) || "no branch"}, without hooks:\n${listed(files)}\nMessage: ${message}`;
        const refusal = await turn.refusalOf({ ...action, detail }, abortSignal);
        if (refusal) return refusal;
        // Not cancelled once it has begun: a commit that was cut off may or may not have been made.
        const id = await open().commit(message, files);
        turn.log.record({ ...action, state: "done", detail: `made the git commit ${id}` });
        return `Made the git commit ${id}.`;
      },
    }),

    git_push: agentTool({
      kind: "git_push",
      description: "Push the current branch to its remote.",
      inputSchema: z.object({}),
      async run(_, { abortSignal }) {
        const action = { kind: "git_push", name: "git_push" } as const;
        const git = open(abortSignal);
        const plan = await git.planPush();
        const { branch, remote, url, commits } = plan;
        const detail = `Push ${branch} to ${remote} (${url}), without hooks:\n${commits}`;
        const refusal = await turn.refusalOf({ ...action, detail }, abortSignal);
        if (refusal) return refusal;
        try {
          await git.push(plan);
        } catch (error) {
          if (!abortSignal?.aborted) throw error;
          turn.log.record({
            ...action,
            state: "unconfirmed",
            detail: "was cut off, and may have reached the remote",
          });
          return "The push was cut off.";
        }
        turn.log.record({ ...action, state: "done", detail: `pushed ${branch} to ${remote}` });
        return `Pushed ${branch} to ${remote}.`;
      },
    }),
  };
}
