// What passes between the guest, which runs inside QuickJS, and the worker that hosts it.
import type { FileStatus } from "@vsh/core";

/** What the guest can ask the worker for. */
export type Service =
  | "vsh"
  | "fs"
  | "print"
  | "reportError"
  | "input"
  | "library"
  | "path"
  | "text"
  | "url"
  | "crypto"
  | "locale"
  | "decode"
  | "skipTime"
  | "succeed"
  | "fail"
  | "halt";

/** Why a run failed, as the guest saw it. The worker's side words it for the author. */
export interface Failure {
  name?: string;
  message: string;
  stack?: string;
  line?: number;
  when?: "compiling" | "unhandled";
}

export type EntryData = [name: string, type: FileStatus["type"], parentPath: string];
export type StatsData = [
  type: FileStatus["type"],
  size: number,
  mode: number,
  modifiedAt: number,
  path: string,
];
