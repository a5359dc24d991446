import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import { LOCKS, type Database } from './database.ts';

const CONNECT_MS = 5000;
/** Postgres ends a transaction that is idle this long, so that a hung instance cannot hold a lock for ever. */
const IDLE_TRANSACTION_MS = 10_000;

export async function openPostgres(
  connectionString: string,
  migrationsFolder: string,
  log: Logger,
): Promise<Database> {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  });
  const warn = (err: Error): void => log.warn({ err }, 'A database connection was lost');
  // An unhandled `error` event would end the process. The pool emits one for an idle connection, and a client for one
  // in use.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', warn));

  const client = await pool.connect().catch((cause: Error & { code?: string }) => {
    throw new Error(`The database at DATABASE_URL did not open: ${cause.message || cause.code}`);
  });
  try {
    await client.query('select pg_advisory_lock($1)', [LOCKS.migrations]);
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    // Ending the connection frees the lock.
    client.release(true);
  }
  return { db: drizzle(pool), boss: { connectionString, max: 2 }, close: () => pool.end() };
}
