// PostgreSQL, directly or behind a pooler such as PgBouncer. A pooler lends a connection for one transaction only, so
// no setting and no lock may outlive one.
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type { Socket } from 'node:net';
import pg from 'pg';
import type { Logger } from 'pino';
import { LOCKS, type Database, type Db } from './database.ts';

const CONNECT_MS = 5000;
/** Postgres ends a transaction that is idle this long, so that a hung instance cannot hold a lock for ever. */
const IDLE_TRANSACTION = `set local idle_in_transaction_session_timeout = '10s'`;
/** A connection in use is dropped after this long a silence, so that a hung database cannot use up the pool. */
const SILENCE_MS = 60_000;

const FIXES: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    'Its host has its own certificate authority. Download that certificate, and add sslmode=verify-full&sslrootcert=/path/to/ca.pem to the URL’s query.',
  ],
  [/no encryption|SSL (is )?required|SSL off/i, 'Add sslmode=verify-full to the URL’s query.'],
];

function explain({ code = '', message }: Error & { code?: string }): Error {
  const [, fix = ''] = FIXES.find(([pattern]) => pattern.test(`${code} ${message}`)) ?? [];
  return new Error(`The database at DATABASE_URL did not open: ${message || code}. ${fix}`.trim());
}

async function connect(config: pg.ClientConfig): Promise<pg.Client> {
  const client = new pg.Client(config).on('error', () => undefined);
  return client.connect();
}

async function migrateAlone(config: pg.ClientConfig, migrationsFolder: string): Promise<void> {
  const client = await connect(config).catch((cause) => Promise.reject(explain(cause)));
  try {
    // The migrator's own commit ends this transaction, and so frees the lock.
    await client.query(
      `begin; ${IDLE_TRANSACTION}; select pg_advisory_xact_lock(${LOCKS.migrations})`,
    );
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end();
  }
}

function openPool(config: pg.ClientConfig, log: Logger): pg.Pool {
  const socketOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;
  // An unhandled `error` event would end the process. The pool emits one for an idle connection, and a client for one
  // in use.
  return new pg.Pool(config)
    .on('error', () => undefined)
    .on('connect', (client) => {
      client.on('error', (err) => log.warn({ err }, 'A database connection was lost'));
      socketOf(client).on('timeout', () => socketOf(client).destroy());
    })
    .on('acquire', (client) => socketOf(client).setTimeout(SILENCE_MS))
    .on('release', (_error, client) => socketOf(client).setTimeout(0));
}

export async function openPostgres(
  connectionString: string,
  migrationsFolder: string,
  log: Logger,
): Promise<Database> {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_MS };
  await migrateAlone(config, migrationsFolder);
  const pool = openPool(config, log);
  const db: Db = drizzle(pool);
  const begin = db.transaction.bind(db);
  db.transaction = (work, options) =>
    begin((tx) => tx.execute(sql.raw(IDLE_TRANSACTION)).then(() => work(tx)), options);
  return { db, boss: { connectionString, max: 2 }, close: () => pool.end() };
}
