import { StringDecoder } from "node:string_decoder";
import { codeOf, messageOf, VshError } from "../errors.js";
import type { ProtectionSpec } from "../glob/protection.js";
import { CHECK_OUTPUT_BYTES, COMMAND_OUTPUT_BYTES, MAX_COMMAND_PRINTED_BYTES } from "../limits.js";
import type { CommandResult } from "../model/command.js";
import type { Runner, RunnerResult } from "../model/runner.js";
import { Pacer } from "../pacer.js";
import { Written } from "./changes/written.js";
import type { Invocation } from "./definitions.js";
import { ENDLESS_OUTPUT, failureNotices } from "./notices.js";
import { BoundedOutput } from "./output.js";
import { Area, type Slot } from "./storage/area.js";
import { Scratch, type ScratchOwner } from "./storage/scratch.js";
import { DiskNow } from "./view/disk-now.js";
import { type DraftFiles, makeDraftLayer } from "./view/draft-layer.js";
import { environmentOf } from "./view/environment.js";
import { gitMounts } from "./view/git.js";
import { Survey } from "./view/survey.js";

export interface CommandRequest {
  runner: Runner;
  root: string;
  protection: ProtectionSpec;
  invocation: Invocation;
  draft: DraftFiles;
  /** Picks the scratch that a step sees. A check has none, and what it writes is dropped. */
  ownsScratch: ((owner: ScratchOwner) => boolean) | undefined;
  signal: AbortSignal;
  terminal?: boolean | undefined;
  onOutput?: ((text: string) => void) | undefined;
}

export interface CommandRun {
  command: CommandResult;
  stdout: string;
  isCut: boolean;
  notices: string[];
  durationMs: number;
  /** Where its writes are. */
  folder: string;
  /** Only for a step. */
  readWritten(): Promise<Written>;
  /** Hands on the scratch that the command saw and wrote. */
  keepScratch(written: Written, owner: ScratchOwner): void;
}

/** Runs a command in a view of the workspace and the draft. What it wrote can be read until `use` settles. */
export async function withCommandRun<T>(
  request: CommandRequest,
  use: (run: CommandRun) => Promise<T>,
): Promise<T> {
  const area = Area.of(request.runner.folderFor(request.root), request.root);
  let slot: Slot | undefined;
  let scratch: Scratch | undefined;
  try {
    let run: CommandRun;
    try {
      slot = area.claim();
      scratch = await Scratch.open(area, request.ownsScratch ?? (() => false));
      run = await start(request, slot, scratch);
    } catch (error) {
      throw VshError.is(error) ? error : setUpFailure(error, area.folder);
    }
    return await use(run);
  } finally {
    scratch?.close();
    slot?.release();
  }
}

function setUpFailure(cause: unknown, folder: string): VshError {
  const message = ["ENOSPC", "EDQUOT"].includes(codeOf(cause) ?? "")
    ? `The volume that holds ${folder} is full. Free some space, or set TMPDIR or the runner's folder option to a larger volume.`
    : `The command's view could not be made in ${folder}: ${messageOf(cause)}.`;
  return new VshError("runner_unavailable", message, { cause });
}

async function start(
  request: CommandRequest,
  { temporary, cache }: Slot,
  scratch: Scratch,
): Promise<CommandRun> {
  const { runner, root, invocation, draft } = request;
  const { name, args, argv, command } = invocation;
  const isStep = request.ownsScratch !== undefined;
  const environment = environmentOf(command, root);
  const survey = await Survey.take(root, request.protection, command.keep ?? [], isStep);
  const earlier = scratch.writes;
  const top = await makeDraftLayer(`${temporary}/draft`, survey, draft, earlier);
  await survey.settle();

  const disk = new DiskNow(root);
  const output = new Capture(isStep ? COMMAND_OUTPUT_BYTES : CHECK_OUTPUT_BYTES, request);
  const began = performance.now();
  const result = await runner
    .run({
      ...environment,
      root,
      argv,
      layers: [...scratch.layers, top],
      mounts: [...environment.mounts, ...(command.git ? gitMounts(root, temporary) : [])],
      output: request.terminal ? "terminal" : output.add,
      signal: output.signal,
      temporary,
      cache,
      prepareFolder: (path, folder) => disk.copyDefaultAcl(path, folder),
    })
    .finally(output.end);
  const stdout = output.kept.text();
  return {
    command: { name, args, ...endingOf(result, output.isEndless), confined: runner.confined },
    stdout,
    isCut: output.kept.isCut,
    durationMs: Math.round(performance.now() - began),
    notices: [
      ...result.notices,
      ...(output.isEndless ? [ENDLESS_OUTPUT] : []),
      ...(result.exitCode === 0 ? [] : failureNotices(command, stdout, survey.hidden)),
    ],
    folder: result.written.folder,
    readWritten: () => new Pacer().run(Written.read(result.written, survey, draft.layer, earlier.paths)),
    keepScratch(written, owner) {
      const versions = new Map(top.versions);
      for (const [path, after] of written.afters) {
        if (after?.type === "file")
          versions.set(path, [after.state.digest ?? "", written.mtimes.get(path) ?? 0]);
      }
      scratch.keep(owner, written.folder, { ...written.scratch, versions: [...versions] });
    },
  };
}

function endingOf({ exitCode, signal, stopped }: RunnerResult, isEndless: boolean) {
  const reason = isEndless ? ("output" as const) : stopped === "timeout" ? null : stopped;
  return {
    exitCode: stopped || reason ? null : exitCode,
    signal,
    timedOut: stopped === "timeout",
    ...(reason && { stopped: reason }),
  };
}

/** Keeps a command's output within bounds, shows it live, and stops a command that would never end it. */
class Capture {
  readonly kept: BoundedOutput;
  readonly #decoder = new StringDecoder();
  readonly #stop = new AbortController();
  readonly #abort = () => this.#stop.abort();
  readonly signal = this.#stop.signal;

  constructor(
    maxBytes: number,
    private readonly request: CommandRequest,
  ) {
    this.kept = new BoundedOutput(maxBytes);
    request.signal.addEventListener("abort", this.#abort);
    if (request.signal.aborted) this.#abort();
  }

  get isEndless(): boolean {
    return this.kept.total > MAX_COMMAND_PRINTED_BYTES;
  }

  readonly add = (bytes: Uint8Array): void => {
    this.kept.add(bytes);
    if (this.isEndless) this.#abort();
    else if (this.request.onOutput) this.#show(this.#decoder.write(Buffer.from(bytes)));
  };

  readonly end = (): void => {
    this.request.signal.removeEventListener("abort", this.#abort);
    this.#show(this.#decoder.end());
  };

  #show(text: string): void {
    try {
      if (text !== "") this.request.onOutput?.(text);
    } catch {
      // A broken display must not cost the command's work.
    }
  }
}
