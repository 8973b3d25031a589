import {
  accessSync,
  chmodSync,
  constants,
  type Dirent,
  lstatSync,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { TIME_SLICE_MS } from "./limits.js";

/** A path with one character for each byte, so that a name that is not UTF-8 survives. */
export type BytePath = string;

export const toBytePath = (path: string): BytePath => Buffer.from(path).toString("latin1");
export const fromBytePath = (path: BytePath): string => Buffer.from(path, "latin1").toString();
/** As `node:fs` takes it. */
export const toBuffer = (path: BytePath): Buffer => Buffer.from(path, "latin1");

export const childOf = (folder: string, name: string): string => (folder === "" ? name : `${folder}/${name}`);

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** A folder that is gone, or closed to this user, has no entries. */
export function entriesOf(folder: BytePath): Dirent[] {
  try {
    return readdirSync(toBuffer(folder), { withFileTypes: true, encoding: "latin1" });
  } catch (error) {
    if (isOutOfReach(error)) return [];
    throw error;
  }
}

export function isOutOfReach(error: unknown): boolean {
  const { code = "" } = error as NodeJS.ErrnoException;
  return ["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ENAMETOOLONG", "ELOOP", "ESTALE"].includes(code);
}

/** A command may close a folder to its own user. This opens it for as long as `work` takes. */
export async function whileOpen<T>(folder: BytePath, work: (mode: number) => Promise<T>): Promise<T> {
  const mode = lstatSync(toBuffer(folder)).mode & 0o7777;
  if ((mode & 0o700) === 0o700) return work(mode);
  chmodSync(toBuffer(folder), mode | 0o700);
  try {
    return await work(mode);
  } finally {
    chmodSync(toBuffer(folder), mode);
  }
}

/** For the runner's own programs. Folders in the workspace are passed over, since a proposer can write to those. */
export function findProgram(name: string, root: string): string | undefined {
  const folders = ["/usr/bin", "/bin", ...(process.env.PATH ?? "").split(delimiter)];
  const trusted = folders.filter((folder) => isAbsolute(folder) && !isWithin(folder, root));
  return (isAbsolute(name) ? [name] : trusted.map((folder) => join(folder, name))).find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return statSync(file).isFile();
    } catch {
      return false;
    }
  });
}

/** Gives a function for a long loop to await, which lets the event loop turn now and then. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < TIME_SLICE_MS) return undefined;
    return setImmediate().then(() => {
      since = performance.now();
    });
  };
}

export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
