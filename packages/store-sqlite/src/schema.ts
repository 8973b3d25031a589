import type { Database } from "./database.js";
import { corruptState } from "./failures.js";
import { FORMATS } from "./formats.js";
import { LOG_PAGES, SPILL_PAGES } from "./limits.js";

/** The database's format: 0 if it is empty. Throws, having written nothing, if it holds anything else. */
function formatOf(database: Database): number {
  // One statement, so that both answers come from one moment.
  const { format = -1, schema } =
    database.get<{ format: number; schema: string | null }>(`SELECT
    (SELECT user_version FROM pragma_user_version) AS format,
    (SELECT group_concat(sql, ';' ORDER BY sql) FROM sqlite_schema
      WHERE sql != 'CREATE TABLE sqlite_sequence(name,seq)') AS schema`) ?? {};
  if (format > FORMATS.length) {
    throw corruptState(database.file, `has format ${format}, which needs a newer VSH`);
  }
  // The file may have come with a stranger's repository, and a trigger in it could undo any write.
  if (format < 0 || (schema ?? "") !== FORMATS.slice(0, format).flat().sort().join(";")) {
    throw corruptState(database.file, "does not hold VSH's tables");
  }
  return format;
}

/** One transaction, so a process that is killed in it leaves the earlier format whole. */
function migrate(database: Database, marker: string): void {
  const format = formatOf(database);
  if (format === FORMATS.length) return;
  // Neither can be set inside a transaction, and the first only before anything is written.
  if (format === 0) database.exec("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL");
  database.transaction({ durable: false }, () => {
    // Another process may have done it meanwhile.
    const from = formatOf(database);
    for (const statement of FORMATS.slice(from).flat()) database.exec(statement);
    if (from === 0) database.run("INSERT INTO marker VALUES (?)", marker);
    database.exec(`PRAGMA user_version = ${FORMATS.length}`);
    return from < FORMATS.length;
  });
}

/** Creates, upgrades or checks the tables, and flags every row for another look if the database is a copy. */
export function setUp(database: Database, marker: string): void {
  database.exec(
    `PRAGMA trusted_schema = OFF; PRAGMA fullfsync = ON; PRAGMA cache_spill = ${SPILL_PAGES};
    PRAGMA wal_autocheckpoint = ${LOG_PAGES}; PRAGMA journal_size_limit = ${LOG_PAGES * 4096}`,
  );
  migrate(database, marker);
  if (database.get("SELECT 1 FROM marker WHERE value = ?", marker)) return;
  database.transaction({ durable: true }, () => {
    database.exec("UPDATE transactions SET due_at = 0; DELETE FROM marker");
    database.run("INSERT INTO marker VALUES (?)", marker);
    return true;
  });
}
