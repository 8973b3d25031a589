import { spawn } from "node:child_process";
import { MAX_CAPTURED_CHARS, STOP_GRACE_MS } from "./limits.js";

export interface SubprocessOptions {
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
  signal?: AbortSignal | undefined;
}

export interface SubprocessResult {
  /** Why it did not succeed, to follow its name: "exited with status 1". */
  failure: string | undefined;
  stdout: string;
  /** Both streams, as they came. Of very long output, the end. */
  output: string;
}

const HARMLESS_VARIABLES =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_\w+|TZ|TMPDIR|TEMP|TMP|CI|XDG_\w+_HOME|SYSTEMROOT|PATHEXT|USERPROFILE)$/i;

/** A list of what is kept, since no list of what is secret is ever complete. */
export function environment(also?: RegExp): Record<string, string> {
  const kept = Object.entries(process.env).filter(
    ([name]) => HARMLESS_VARIABLES.test(name) || also?.test(name),
  );
  return Object.fromEntries(kept) as Record<string, string>;
}

/** Runs a program without a shell or a terminal. Whatever it starts ends with it. */
export function subprocess(argv: readonly string[], options: SubprocessOptions): Promise<SubprocessResult> {
  const { cwd, env, timeoutMs, signal } = options;
  const result: SubprocessResult = { failure: undefined, stdout: "", output: "" };
  if (signal?.aborted) return Promise.resolve({ ...result, failure: "was cancelled" });

  const [program = "", ...args] = argv;
  const ownGroup = process.platform !== "win32";
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"], detached: ownGroup });
  const killGroup = (how: NodeJS.Signals) => {
    try {
      if (child.pid !== undefined) process.kill(ownGroup ? -child.pid : child.pid, how);
    } catch {
      // It has ended already.
    }
  };
  const timers = [setTimeout(() => stop(`was stopped after ${timeoutMs} ms`), timeoutMs)];
  const stop = (failure: string) => {
    result.failure ??= failure;
    // Asked first, so that git can remove its lock files.
    killGroup("SIGTERM");
    timers.push(setTimeout(() => killGroup("SIGKILL"), STOP_GRACE_MS));
  };
  const cancel = () => stop("was cancelled");
  signal?.addEventListener("abort", cancel);

  const collect = (text: string) => {
    result.output += text;
    if (result.output.length > 2 * MAX_CAPTURED_CHARS)
      result.output = result.output.slice(-MAX_CAPTURED_CHARS);
  };
  child.stderr.setEncoding("utf8").on("data", collect);
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    if (result.stdout.length < MAX_CAPTURED_CHARS) result.stdout += text;
    collect(text);
  });

  return new Promise((resolve) => {
    const finish = () => {
      for (const timer of timers) clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      child.stdout.destroy();
      child.stderr.destroy();
      resolve(result);
    };
    child.on("error", (error) => {
      result.failure ??= `could not be started (${error.message})`;
      finish();
    });
    child.on("exit", (status, killedBy) => {
      if (status !== 0)
        result.failure ??= killedBy ? `was ended by ${killedBy}` : `exited with status ${status}`;
      killGroup("SIGKILL");
      // A daemon that left the group could hold the pipes open for good.
      timers.push(setTimeout(finish, STOP_GRACE_MS));
    });
    child.on("close", finish);
  });
}
