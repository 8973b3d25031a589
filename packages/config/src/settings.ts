import path from "node:path";
import {
  type Budget,
  type Command,
  describePolicy,
  type PolicyOptions,
  type Retention,
  type Runner,
} from "@vsh/core";
import { createRunner, resolveCommand } from "./commands.js";
import { readConfigFile } from "./config-file.js";
import { globOfPackage, globsInside, isWithin, realPath } from "./own-files.js";
import type { Config } from "./schema.js";
import { trustFolder } from "./trust-record.js";
import { readTrustedConfig } from "./workspace-config.js";

/** A checked config, with its packs and its runner loaded. All but `command` and `agent` are options of `Runtime.open`. */
export interface Settings {
  policy: PolicyOptions;
  scope?: string[];
  budget?: Partial<Budget>;
  retention?: Partial<Retention>;
  /** There is one if there are commands, or if one was named. */
  runner?: Runner;
  commands?: Record<string, Command>;
  checks?: string[];
  /** The one that `loadSettings` was given, ready for `runtime.exec`. */
  command?: Command;
  agent?: { commands?: Record<string, { run: string[]; description?: string }> };
}

export interface LoadOptions {
  /** The workspace. Unasked, no config file is looked for there: it may be a stranger's repository. */
  root: string;
  configFile?: string | undefined;
  /**
   * Without a `configFile`, read the workspace's `vsh.json` if this user has trusted it. One that has changed since
   * is an error. `onUntrusted` hears of one that is passed over. With `required`, that and a missing one are errors.
   */
  trust?: { required?: boolean | undefined; onUntrusted?(file: string): void } | undefined;
  /** Replaces the file's profile. */
  profile?: string | undefined;
  /** Added to the file's packs. */
  packs?: readonly string[] | undefined;
  /** Replaces the file's scope, unless it is empty. */
  scope?: readonly string[] | undefined;
  /** Replaces the file's: `"bubblewrap"` or `"copy"`. */
  runner?: string | undefined;
  /** A command of the caller's own, whose mounts are resolved and checked as the file's are. */
  command?: Command | undefined;
  /** What `root`, `configFile`, `command` and `packs` are relative to. Default: the working directory. */
  cwd?: string | undefined;
}

// The schema, the JSONC parser and the packs are imported on first use: most commands need none of them.

async function toSettings(
  config: Config,
  baseDir: string,
  given: LoadOptions & { cwd: string },
): Promise<Settings> {
  const {
    $schema: _schema,
    version: _version,
    policy: written = {},
    runner: _runner,
    commands: _commands,
    ...rest
  } = config;
  const { packs: named = [], ...policy } = typeof written === "string" ? { profile: written } : written;
  const wanted = [
    ...named.map((specifier) => ({ specifier, from: baseDir })),
    ...(given.packs ?? []).map((specifier) => ({ specifier, from: given.cwd })),
  ];
  const loaded = [];
  for (const { specifier, from } of wanted) {
    loaded.push(await (await import("./packs.js")).loadPacks(specifier, from));
  }

  const options: PolicyOptions = policy;
  if (given.profile !== undefined) options.profile = given.profile as NonNullable<PolicyOptions["profile"]>;
  if (loaded.length > 0) options.packs = [...new Set(loaded.flatMap(({ packs }) => packs))];
  const root = path.resolve(given.cwd, given.root);
  const files = [given.configFile, ...loaded.map(({ location }) => location)].filter(
    (file) => file !== undefined,
  );
  const records = [trustFolder() ?? []].flat();
  const paths = globsInside(root, given.trust ? [...files, ...records] : files);
  for (const { packageName } of loaded) if (packageName) paths.push(globOfPackage(packageName));
  if (paths.length > 0) {
    const message = "This file sets the policy, so a program may not read or change it.";
    options.protect = [...(options.protect ?? []), { paths, message }];
  }
  if (Object.keys(options).length > 0) describePolicy(options);
  // No mount uncovers the workspace, so only files outside it can be reached through one.
  const guarded = [...files.filter((file) => !isWithin(realPath(file), realPath(root))), ...records];
  const running = await commandSettings(config, baseDir, given, guarded);
  return { ...rest, ...running, policy: options, ...(given.scope?.length && { scope: [...given.scope] }) };
}

async function commandSettings(
  config: Config,
  baseDir: string,
  given: LoadOptions & { cwd: string },
  guarded: string[],
) {
  const settings: Pick<Settings, "runner" | "commands" | "command"> = {};
  if (config.commands) {
    const entries = Object.entries(config.commands);
    settings.commands = Object.fromEntries(
      entries.map(([name, command]) => [name, resolveCommand(command, baseDir, guarded)]),
    );
  }
  if (given.command) settings.command = resolveCommand(given.command, given.cwd, guarded);
  const runner = given.runner ?? config.runner;
  if (runner !== undefined || config.commands || given.command)
    settings.runner = await createRunner(runner ?? "bubblewrap");
  return settings;
}

/** The settings from a config file, if one is named or trusted, and from flags. Throws `invalid_argument`. */
export async function loadSettings(options: LoadOptions): Promise<Settings> {
  const cwd = path.resolve(options.cwd ?? "");
  if (options.configFile === undefined) {
    const root = path.resolve(cwd, options.root);
    const found = options.trust && (await readTrustedConfig(root, options.trust));
    return toSettings(found?.config ?? {}, root, { ...options, cwd, configFile: found?.file });
  }
  const configFile = path.resolve(cwd, options.configFile);
  const value = await readConfigFile(configFile);
  const { parseConfig } = await import("./parse-config.js");
  return toSettings(parseConfig(value, JSON.stringify(configFile)), path.dirname(configFile), {
    ...options,
    cwd,
    configFile,
  });
}

/** The settings from a config that has been parsed already. Packs are found from `baseDir`, and `configFile` is only protected. */
export async function resolveSettings(
  value: unknown,
  { root, baseDir, configFile }: { root: string; baseDir: string; configFile?: string | undefined },
): Promise<Settings> {
  const { parseConfig } = await import("./parse-config.js");
  const given = { root, cwd: process.cwd(), configFile: configFile && path.resolve(configFile) };
  return toSettings(parseConfig(value, "the settings"), path.resolve(baseDir), given);
}
