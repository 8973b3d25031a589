import { lstatSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type * as sqlite from "@photostructure/sqlite";
import { diskTrouble } from "./disk-space.js";
import { corruptState } from "./failures.js";

export type Value = string | number | Uint8Array | null;

/**
 * Which file is at this path, if any. Only ever `lstat` SQLite's files: closing a second descriptor for one
 * would drop this process's locks on it.
 */
export function identify(file: string): string | undefined {
  const stats = lstatSync(file, { bigint: true, throwIfNoEntry: false });
  if (stats && !stats.isFile()) {
    throw corruptState(file, stats.isSymbolicLink() ? "is a link" : "is not a regular file");
  }
  return stats && `${stats.dev}:${stats.ino}`;
}

/** One open database file. No call waits for a lock: it throws, and the caller tries again later. */
export class Database {
  readonly file: string;
  readonly #native: sqlite.DatabaseSyncInstance;
  readonly #statements = new Map<string, sqlite.StatementSyncInstance>();
  readonly #identity: string | undefined;
  #log: string | undefined;
  /** The setting of the last write; undefined before the first. */
  #durable: boolean | undefined;

  constructor(file: string) {
    const { DatabaseSync }: typeof sqlite = createRequire(import.meta.url)("@photostructure/sqlite");
    for (const suffix of ["-wal", "-shm", "-journal"]) identify(file + suffix);
    const before = identify(file);
    this.file = file;
    // SQLite cannot make a log on a read-only disk. With none there, the file holds everything and can be read as it is.
    const isFrozen = !identify(`${file}-wal`) && diskTrouble(file) === "read-only";
    this.#native = new DatabaseSync(isFrozen ? `${pathToFileURL(file)}?immutable=1` : file, {
      timeout: 0,
      readOnly: isFrozen,
    });
    this.#identity = before ?? identify(file);
  }

  /** False once the file has been deleted or replaced, as `git clean` and a restore from backup do. */
  isInPlace(): boolean {
    return this.#identity !== undefined && identify(this.file) === this.#identity;
  }

  /**
   * Throws if the write-ahead log is not the one that was there at the first call. A deletion of the folder
   * can take it before the database, and other processes would never see what is written to it then.
   */
  checkLog(): void {
    const log = `${identify(`${this.file}-wal`)} ${identify(`${this.file}-shm`)}`;
    this.#log ??= log;
    if (log !== this.#log) throw corruptState(this.file, "lost its write-ahead log while it was in use");
  }

  exec(sql: string): void {
    this.#native.exec(sql);
  }

  /** Returns the number of rows that it changed. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#prepared(sql).run(...values).changes);
  }

  /** Returns the id of the row that it added, if it added one. */
  insert(sql: string, ...values: Value[]): number | undefined {
    const { changes, lastInsertRowid } = this.#prepared(sql).run(...values);
    return changes > 0 ? Number(lastInsertRowid) : undefined;
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** Commits if `work` returns true, and otherwise leaves no trace. */
  transaction({ durable }: { durable: boolean }, work: () => boolean): boolean {
    if (durable !== this.#durable) this.exec(`PRAGMA synchronous = ${durable ? "FULL" : "NORMAL"}`);
    this.#durable = durable;
    this.run("BEGIN IMMEDIATE");
    try {
      if (!work()) return false;
      this.run("COMMIT");
      return true;
    } finally {
      if (this.#native.isTransaction) this.run("ROLLBACK");
    }
  }

  pageCount(): number {
    return this.get<{ page_count: number }>("PRAGMA page_count")?.page_count ?? 0;
  }

  /** Gives freed pages back to the file system, unless a reader is in the way. */
  shrinkIfBelow(pages: number): void {
    try {
      if (this.isInPlace() && this.pageCount() < pages) this.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // The write before it is safe in the log, and must not be reported as failed. A later checkpoint shrinks.
    }
  }

  /**
   * The driver cannot finalize a statement, so SQLite lets go of the file only when they have been collected.
   * What was written is therefore moved out of the log here, and not left to that moment.
   */
  close(): void {
    if (this.#durable !== undefined) this.shrinkIfBelow(Number.POSITIVE_INFINITY);
    this.#statements.clear();
    this.#native.close();
  }

  #prepared(sql: string): sqlite.StatementSyncInstance {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#native.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}
