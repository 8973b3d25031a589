import { userInfo } from "node:os";
import { resolve } from "node:path";
import { codeFunctions } from "@vsh/code";
import { type LoadOptions, loadSettings, type Settings } from "@vsh/config";
import { Runtime, type RuntimeOptions, type Sandbox } from "@vsh/core";
import { python } from "@vsh/sandbox-python";
import { sqliteStore } from "@vsh/store-sqlite";
import { launcher, shellWord } from "./command-line.js";
import { budgetOf, type CommonValues, carriedFlags } from "./common-flags.js";
import { usageError } from "./flags.js";
import type { Terminal } from "./terminal/terminal.js";

type OwnSettings = Pick<LoadOptions, "runner" | "command">;

/** One run of the command: what the common flags mean, and the runtime that they describe. */
export class Invocation {
  readonly terminal: Terminal;
  readonly flags: CommonValues;
  /** Aborted by Ctrl-C, SIGTERM or SIGHUP. A command that can take long must heed it. */
  readonly signal: AbortSignal;
  /** Absolute. `open` checks that it exists. */
  readonly root: string;
  /** As it was given, if it was. */
  readonly #workspace: string | undefined;
  readonly #sandbox: Sandbox;
  readonly #runtimes: Runtime[] = [];
  #settings: Promise<Settings> | undefined;

  constructor(terminal: Terminal, flags: CommonValues, signal: AbortSignal, sandbox: Sandbox) {
    // An unset shell variable must not turn into "here", or into no policy.
    for (const name of ["workspace", "policy", "config"] as const) {
      if (flags[name] === "") throw usageError(`--${name} is empty.`);
    }
    if (flags.config && flags.trusted) throw usageError("Give --config or --trusted, not both.");
    this.terminal = terminal;
    this.flags = flags;
    this.signal = signal;
    this.#sandbox = sandbox;
    this.#workspace = flags.workspace ?? (process.env.VSH_WORKSPACE_ROOT || undefined);
    this.root = resolve(this.#workspace ?? ".");
  }

  /** The reviewer: the operating-system user, and never the proposer's name. */
  get user(): string {
    try {
      const { username } = userInfo();
      return username === "agent" ? "user:agent" : username;
    } catch {
      // A container's user often has no entry in the password file.
      return `uid:${process.getuid?.()}`;
    }
  }

  /** Whether the person asked for nothing to be left out. */
  get full(): boolean {
    return this.flags.detail === "full";
  }

  /** For a call whose receipt is reported. A report for a person counts and lists from all the changes. */
  get detail(): "compact" | "full" {
    return this.terminal.json && !this.full ? "compact" : "full";
  }

  /** The config file with the flags over it. They are loaded once, so a command with `own` flags asks first. */
  settings(own: OwnSettings = {}): Promise<Settings> {
    this.#settings ??= this.#loadSettings(own);
    return this.#settings;
  }

  /** Opens the workspace with the SQLite store. The runtime is closed when the command ends. */
  async open(options: Partial<RuntimeOptions> = {}): Promise<Runtime> {
    const { agent: _agent, command: _command, ...settings } = await this.settings();
    return this.openWithoutSettings({ ...settings, ...options });
  }

  /** Under the default policy, for the commands that set a config up or look for what is wrong with it. */
  async openWithoutSettings(options: Partial<RuntimeOptions> = {}): Promise<Runtime> {
    const runtime = await Runtime.open({
      root: this.root,
      sandbox: this.#sandbox,
      languages: { python: python() },
      functions: [codeFunctions()],
      store: sqliteStore(),
      ...options,
    });
    this.#runtimes.push(runtime);
    return runtime;
  }

  /** A line to paste into the same shell: `vsh` with these words, on the same workspace under the same policy. */
  commandLine(...words: string[]): string {
    // Whatever follows `--` is another program's.
    const end = words.includes("--") ? words.indexOf("--") : words.length;
    const carried = carriedFlags({ ...this.flags, workspace: this.#workspace });
    return [launcher(), ...words.toSpliced(end, 0, ...carried).map(shellWord)].join(" ");
  }

  async close(): Promise<void> {
    for (const runtime of this.#runtimes) await runtime.close();
  }

  async #loadSettings(own: OwnSettings): Promise<Settings> {
    const { config: configFile, policy: profile, pack: packs, scope, trusted: required } = this.flags;
    const onUntrusted = (file: string) =>
      this.terminal.complain(
        "warning",
        `${file} is not trusted, so its rules do not apply.`,
        `Read it, then: ${this.commandLine("trust")}`,
      );
    const trust = { required, onUntrusted };
    const settings = await loadSettings({
      root: this.root,
      configFile,
      profile,
      packs,
      scope,
      trust,
      ...own,
    });
    return { ...settings, budget: { ...settings.budget, ...budgetOf(this.flags) } };
  }
}
