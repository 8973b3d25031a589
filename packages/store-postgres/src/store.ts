import { type TransactionStore, VshError } from "@vsh/core";
import pg from "pg";
import { openConnection } from "./connection.js";
import { CONNECT_TIMEOUT_MS, QUERY_TIMEOUT_MS } from "./limits.js";
import { migrate } from "./migrations.js";

export interface PostgresStoreOptions {
  /**
   * Names a workspace's rows. Default: its root, which suits processes that all mount it at one path.
   * Two workspaces must never get the same key.
   */
  workspaceKey?(root: string): string;
}

/**
 * Keeps transactions in PostgreSQL, and makes or upgrades its tables on first use.
 *
 * Given a URL, it opens a pool that ends when the last runtime closes. A pool that you pass stays yours.
 */
export function postgresStore(
  database: string | pg.Pool,
  options: PostgresStoreOptions = {},
): TransactionStore {
  const acquire = typeof database === "string" ? ownPool(database) : givenPool(database);
  return {
    async connect({ root }) {
      const key = options.workspaceKey?.(root) ?? root;
      const { pool, release } = acquire();
      try {
        await migrate(pool);
        return await openConnection(pool, key, release);
      } catch (error) {
        await release();
        throw error;
      }
    },
  };
}

type AcquirePool = () => { pool: pg.Pool; release(): Promise<void> };

function givenPool(pool: pg.Pool): AcquirePool {
  if (typeof pool?.connect !== "function") {
    throw new VshError("invalid_argument", "postgresStore takes a postgres:// URL or a pg.Pool.");
  }
  return () => ({ pool, release: async () => {} });
}

function ownPool(connectionString: string): AcquirePool {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    // The text is left out of the message: it may hold a password.
    throw new VshError("invalid_argument", "A PostgreSQL URL starts with postgres:// or postgresql://.");
  }
  let current: pg.Pool | undefined;
  let users = 0;
  return () => {
    current ??= new pg.Pool({
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
      keepAlive: true,
      allowExitOnIdle: true,
      // The pool drops an idle connection that breaks. With no listener, that would also end the process.
    }).on("error", () => {});
    const pool = current;
    users++;
    return {
      pool,
      async release() {
        if (--users > 0) return;
        current = undefined;
        await pool.end();
      },
    };
  };
}
