import type { Host, Outcome, Program } from "@vsh/core";
import { readAsset } from "./assets.js";
import type { Failure, Service } from "./boundary/messages.js";
import { type Compiled, explainFailure } from "./explain/explain.js";
import { FileSystem } from "./fs/file-system.js";
import { cryptoCall } from "./services/crypto.js";
import { localeCall } from "./services/locale.js";
import { pathCall } from "./services/path.js";
import { Decoders, textCall } from "./services/text.js";
import { urlCall } from "./services/url.js";
import { type Driver, GuestFault, type Reply } from "./vm/machine.js";

/** Thrown through the engine's own frames, where no `catch` or `finally` of the program can see it. */
class Halt extends Error {}

/** Core knows why the run stopped, and reports that instead. */
const STOPPED: Outcome = { error: { code: "program_error", message: "The program was stopped." } };

/** Everything that the guest can ask for, by name. Its arguments are the program's: trust none of them. */
const SERVICES = {
  vsh: ({ host }: ProgramRun, name: string, args: unknown[]) => pick(host.vsh, name)(...args),
  fs: (run: ProgramRun, name: string, args: unknown[]) => run.files.call(name, args),
  print: ({ host }: ProgramRun, text: string) => host.print(String(text)),
  reportError: ({ host }: ProgramRun) => host.reportError(),
  input: ({ program }: ProgramRun) => program.input,
  library(_: ProgramRun, name: string) {
    if (!/^[a-z]+$/.test(name)) throw new TypeError(`${name} is not a library.`);
    return readAsset(`${name}.guest`).toString();
  },
  path: (_: ProgramRun, name: string, args: unknown[]) => pathCall(name, args),
  text: stateless(textCall),
  url: stateless(urlCall),
  crypto: stateless(cryptoCall),
  locale: stateless(localeCall),
  decode: (run: ProgramRun, ...args: Parameters<Decoders["decode"]>) => run.decoders.decode(...args),
  skipTime(run: ProgramRun, ms: number) {
    run.skippedMs += Number(ms) || 0;
  },
  succeed(run: ProgramRun, result: unknown) {
    run.outcome = { result: JSON.stringify(result) };
  },
  fail(run: ProgramRun, failure: Failure) {
    if (failure.name === "InternalError" && failure.message === "out of memory") run.outOfMemory();
    run.outcome = explainFailure(failure, run.compiled);
  },
  halt() {
    throw new Halt();
  },
} satisfies Record<Service, unknown>;

/** The worker's side of one run. */
export class ProgramRun implements Driver {
  outcome: Outcome | undefined;
  /** Timers do not wait: the clock jumps to the next one. */
  skippedMs = 0;
  private fileSystem: FileSystem | undefined;
  private textDecoders: Decoders | undefined;

  constructor(
    readonly program: Program,
    readonly host: Host,
    readonly compiled: Compiled,
  ) {}

  get files(): FileSystem {
    this.fileSystem ??= new FileSystem(this.host);
    return this.fileSystem;
  }

  get decoders(): Decoders {
    this.textDecoders ??= new Decoders();
    return this.textDecoders;
  }

  answer(read: () => unknown): Reply {
    let reply: Reply;
    try {
      const [service, ...args] = read() as [string, ...unknown[]];
      reply = {
        value: pick<(...args: never[]) => unknown>(SERVICES, service)(...([this, ...args] as never[])),
      };
    } catch (error) {
      if (error instanceof Halt) throw error;
      const { name, message, code, errno, syscall, path, dest } = error as NodeJS.ErrnoException & {
        dest?: string;
      };
      reply = { error: { name, message, fields: { errno, code, syscall, path, dest } } };
    }
    this.poll();
    return reply;
  }

  poll(): void {
    if (this.host.shouldStop()) throw new Halt();
  }

  now(): number {
    return Date.now() + this.skippedMs;
  }

  memoryLimit(): number {
    return this.program.maxMemoryBytes;
  }

  outOfMemory(): never {
    this.host.outOfMemory();
    throw new Halt();
  }

  /** Gives an outcome to a run that `error` cut short, or throws it on if it means that the engine broke. */
  abandoned(error: unknown): void {
    const failed = (message: string): Outcome => ({ error: { code: "program_error", message } });
    if (error instanceof Halt) this.outcome ??= STOPPED;
    else if (error instanceof GuestFault) {
      this.outcome = failed(
        "The program replaced a built-in that the sandbox needs. Leave the built-ins as they are.",
      );
    } else if (error instanceof RangeError && /call stack/.test(error.message)) {
      this.outcome = explainFailure({ name: "InternalError", message: "stack overflow" }, this.compiled);
    } else throw error;
  }
}

function stateless(calls: Record<string, (...args: never[]) => unknown>) {
  return (_: ProgramRun, name: string, args: unknown[]) => pick(calls, name)(...(args as never[]));
}

function pick<T>(table: Readonly<Record<string, T>>, name: string): T {
  if (!Object.hasOwn(table, name)) throw new TypeError(`${name} is not available here.`);
  return table[name] as T;
}
