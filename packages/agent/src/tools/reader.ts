import { describeFindings } from "../draft/change-actions.js";
import { STOP, type TurnState } from "./turn-state.js";

/** The programs are fixed and the model's arguments are their `input`, so no read can carry a write. */
const PROGRAMS = {
  stat: "vsh.stat(input.path)",
  read: "vsh.read(input.path, input.options).slice(0, input.most)",
  list: "const all = vsh.list(input.path); ({ count: all.length, entries: all.slice(0, input.most) })",
  glob: "vsh.glob(input.pattern, input.options)",
  search: "vsh.search(input.literal ? input.pattern : new RegExp(input.pattern), input.options)",
  // Refused for a protected path, even one that is gone, and it reads no content.
  probe: "for (const path of input) try { fs.readlinkSync(path) } catch {}",
};

/** The policy's no, already recorded. Its message is the reply for the model. */
export class ReadDenied extends Error {}

/** Looks at the workspace as the draft would leave it, under the runtime's policy and budget. */
export async function readWorkspace<Result>(
  turn: TurnState,
  program: keyof typeof PROGRAMS,
  input: object,
  signal: AbortSignal | undefined,
): Promise<{ result: Result; notices: string[] }> {
  const receipt = await turn.draft.read(PROGRAMS[program], input, signal);
  if (receipt.state === "denied") {
    const detail = `was denied by ${describeFindings(receipt.findings.filter(({ effect }) => effect === "deny"))}`;
    turn.log.record({
      kind: "read",
      name: "reading",
      state: "denied",
      detail,
      transaction: receipt.transaction,
    });
    throw new ReadDenied(`NOT done: reading ${detail} Do not look for another way. ${STOP}`);
  }
  if (receipt.error) throw new Error(receipt.error.message);
  if (receipt.truncated.result) throw new Error("The answer is larger than the budget allows. Ask for less.");
  return { result: receipt.result as Result, notices: receipt.notices };
}

/** Those of `paths` that the runtime would not let a program read. It does not count as a denial. */
export async function protectedAmong(
  turn: TurnState,
  paths: string[],
  signal: AbortSignal | undefined,
): Promise<string[]> {
  const { runtime, principal } = turn.settings;
  const { state, error, findings } = await runtime.preview(PROGRAMS.probe, {
    input: paths,
    principal,
    signal,
  });
  if (error) throw new Error(error.message);
  if (state === "no_changes") return [];
  const named = new Set(findings.flatMap((finding) => finding.paths));
  const rest = paths.filter((path) => !named.has(path));
  // A finding may spell a path another way, so the rest counts as open only once a run over it has passed.
  if (rest.length === paths.length) return paths;
  return [...paths.filter((path) => named.has(path)), ...(await protectedAmong(turn, rest, signal))];
}
