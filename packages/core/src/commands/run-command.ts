import { codeOf, messageOf, VshError } from "../errors.js";
import type { ProtectionSpec } from "../glob/protection.js";
import { CHECK_OUTPUT_BYTES, COMMAND_OUTPUT_BYTES } from "../limits.js";
import type { CommandResult } from "../model/command.js";
import type { Runner, RunnerResult } from "../model/runner.js";
import { Pacer } from "../pacer.js";
import { CommandWrites } from "./changes/writes.js";
import type { Invocation } from "./definitions.js";
import { ENDLESS_OUTPUT, failureNotices } from "./notices.js";
import { OutputCapture } from "./output-capture.js";
import { Area, type Slot } from "./storage/area.js";
import { Scratch, type ScratchOwner } from "./storage/scratch.js";
import { DiskNow } from "./view/disk-now.js";
import { type DraftFiles, makeDraftLayer } from "./view/draft-layer.js";
import { environmentOf } from "./view/environment.js";
import { gitMounts } from "./view/git.js";
import { WorkspaceScan } from "./view/scan.js";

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
  readWrites(): Promise<CommandWrites>;
  /** Hands on the scratch that the command saw and wrote. */
  keepScratch(writes: CommandWrites, owner: ScratchOwner): void;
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
  const scan = await WorkspaceScan.of(root, request.protection, command.keep ?? [], isStep);
  const earlier = scratch.writes;
  const top = await makeDraftLayer(`${temporary}/draft`, scan, draft, earlier);
  await scan.waitOutFileClock();

  const disk = new DiskNow(root);
  const output = new OutputCapture(isStep ? COMMAND_OUTPUT_BYTES : CHECK_OUTPUT_BYTES, request);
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
      ...(result.exitCode === 0 ? [] : failureNotices(command, stdout, scan.hidden)),
    ],
    folder: result.written.folder,
    readWrites: () => new Pacer().run(CommandWrites.read(result.written, scan, draft.layer, earlier.paths)),
    keepScratch(writes, owner) {
      const versions = new Map(top.versions);
      for (const [path, after] of writes.afters) {
        if (after?.type === "file")
          versions.set(path, [after.state.digest ?? "", writes.mtimes.get(path) ?? 0]);
      }
      scratch.keep(owner, writes.folder, { ...writes.scratch, versions: [...versions] });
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
