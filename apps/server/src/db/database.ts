import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';

/** The database, or a transaction in it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** How pg-boss reaches it. */
  boss: ConstructorOptions;
  /** Upkeep that the database does not do by itself. */
  tidy?(): Promise<unknown>;
  close(): Promise<void>;
}

/** Names for advisory locks, which hold across all instances on one database. */
export const LOCKS = { migrations: 1, spending: 2, index: 3, notifications: 4 };
