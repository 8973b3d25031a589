import { spawnSync } from "node:child_process";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";

/**
 * Debian's Chromium, or the browser that `CHROMIUM` names. Undefined if there is none: skip the tests.
 * The headless shell comes first, as it opens a window in a fifth of the time.
 */
export function chromiumPath(): string | undefined {
  const candidates = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : ["chromium-headless-shell", "chromium", "chromium-browser"].flatMap(onPath);
  return candidates.find(fs.existsSync) ?? missing("Chromium", "chromium-headless-shell");
}

/** Undefined if there is no Firefox: skip the tests. */
export function firefoxPath(): string | undefined {
  return ["firefox-esr", "firefox"].flatMap(onPath).find(fs.existsSync) ?? missing("Firefox", "firefox-esr");
}

/** The folder that holds PostgreSQL's server programs. Undefined if there is none: skip the tests. */
export function postgresFolder(): string | undefined {
  // Debian keeps them off the PATH, in a folder for each version.
  const debian = "/usr/lib/postgresql";
  const versions = fs.existsSync(debian) ? fs.readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const candidates = process.env.POSTGRES_BIN
    ? [path.join(process.env.POSTGRES_BIN, "initdb")]
    : [...versions.map((version) => path.join(debian, version, "bin/initdb")), ...onPath("initdb")];
  const initdb = candidates.find(fs.existsSync);
  return initdb ? path.dirname(fs.realpathSync(initdb)) : missing("PostgreSQL", "postgresql");
}

/** Whether bubblewrap is there and may make a sandbox. If not, skip the tests. */
export function hasBubblewrap(): boolean {
  const sandbox = ["--unshare-all", "--unshare-user", "--disable-userns", "--ro-bind", "/", "/"];
  const works = spawnSync("bwrap", [...sandbox, "--proc", "/proc", "true"]).status === 0;
  return works || !!missing("a working bubblewrap", "bubblewrap");
}

/** Undefined if there is no PgBouncer: skip the tests. */
export function pgBouncerPath(): string | undefined {
  return (
    [...onPath("pgbouncer"), "/usr/sbin/pgbouncer"].find(fs.existsSync) ?? missing("PgBouncer", "pgbouncer")
  );
}

/** Python 3.11 or later, whose results the Python sandbox must match. Undefined if there is none: skip the tests. */
export function pythonPath(): string | undefined {
  const isRecent = (file: string) => spawnSync(file, ["-c", "import tomllib"]).status === 0;
  return onPath("python3").find(isRecent) ?? missing("Python 3.11 or later", "python3");
}

/** Whether a coding client has been installed at `program`. If not, skip the tests. */
export function hasClient(program: string): boolean {
  return fs.existsSync(program) || !!lacking(path.basename(program), "tooling/clients/install installs it");
}

/** A loopback port that was free a moment ago, for a server whose address must be known before it starts. */
export async function freePort(): Promise<number> {
  const server = net.createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as net.AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function onPath(program: string): string[] {
  return (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, program));
}

function missing(service: string, debianPackage: string): undefined {
  return lacking(service, `Debian's package is ${debianPackage}`);
}

function lacking(service: string, cure: string): undefined {
  const advice = `${service} is not installed (${cure})`;
  if (process.env.VSH_REQUIRE_SERVICES === "1")
    throw new Error(`${advice}, and VSH_REQUIRE_SERVICES is set.`);
  // Not through the console: Vitest shows nothing of that for a file whose tests are all skipped.
  process.stderr.write(`Skipping the tests that need ${service}: ${advice}.\n`);
  return undefined;
}

/** A command line for which bubblewrap cannot work: on a machine that has it, with user namespaces forbidden. */
export function withoutBubblewrap(line: string[]): string[] {
  const forbid = ["bwrap", "--dev-bind", "/", "/", "--unshare-user", "--disable-userns"];
  return hasBubblewrap() ? [...forbid, ...line] : line;
}
