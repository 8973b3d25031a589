import { memoryStore, type Receipt } from "@vsh/core";
import { EXIT } from "../../exit-codes.js";
import { usageError } from "../../flags.js";
import type { Invocation } from "../../invocation.js";
import { findings } from "../../report/sections.js";
import { visible } from "../../terminal/escapes.js";

/** The mildest program for each thing that can be done to a path, by what is there. */
const TRIALS = {
  file: {
    read: "vsh.readBytes(input); null",
    edit: 'try { vsh.append(input, "\\n") } catch { fs.appendFileSync(input, "\\n") }',
    delete: "vsh.remove(input)",
  },
  directory: {
    list: "vsh.list(input); null",
    "add a file": 'let name = input + "/new"; while (vsh.exists(name)) name += "_"; vsh.write(name, "")',
    delete: "vsh.remove(input, { recursive: true })",
  },
  missing: { create: 'vsh.write(input, input.endsWith(".json") ? "{}\\n" : "")' },
};

const KIND_OF_PATH =
  '!vsh.exists(input) ? "missing" : vsh.stat(input).type === "directory" ? "directory" : "file"';

const HEADINGS = { file: "a file", directory: "a folder", missing: "nothing is there yet" };

/**
 * Answers by real previews, so links, a folder's entries and packs count just as they would in a run.
 * They go to a store in memory, and so are neither listed nor committed.
 */
export async function explainPath(invocation: Invocation, path: string): Promise<number> {
  const runtime = await invocation.open({ store: memoryStore() });
  const preview = (code: string) => runtime.preview(code, { input: path, signal: invocation.signal });
  const probe = await preview(KIND_OF_PATH);
  if (probe.state === "failed") throw usageError(`Cannot explain "${path}": ${probe.error.message}`);
  const kind = probe.state === "denied" ? null : (probe.result as keyof typeof TRIALS);

  const tried: [string, Receipt][] = kind === null ? [["any use", probe]] : [];
  for (const [action, code] of Object.entries(kind ? TRIALS[kind] : {}))
    tried.push([action, await preview(code)]);
  const actions = tried.map(([action, { state, findings, error }]) => ({
    action,
    outcome: state === "denied" || state === "failed" ? state : findings.length > 0 ? "review" : "allowed",
    findings,
    error: state === "failed" ? error.message : null,
  }));

  const { bold, dim, green, red, yellow } = invocation.terminal.style;
  const words = {
    allowed: green("allowed"),
    review: yellow("needs review"),
    denied: red("denied"),
    failed: red("fails"),
  };
  invocation.terminal.report({ path, type: kind, actions }, () => [
    `${bold(visible(path))}${kind ? ` (${HEADINGS[kind]})` : ""}`,
    ...actions.flatMap(({ action, outcome, findings: found, error }) => [
      "",
      `${action}: ${words[outcome as keyof typeof words]}`,
      ...(error ? [`  ${visible(error)}`] : findings(invocation, found).slice(2)),
    ]),
    "",
    dim("A real change is also judged by its content and size."),
  ]);
  return EXIT.done;
}
