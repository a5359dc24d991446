import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { ConstructorOptions } from 'pg-boss';

/** The database, or a transaction in it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** The connection options for pg-boss, which runs the chores. */
  boss: ConstructorOptions;
  /** Maintenance that this database does not do by itself, such as vacuuming. */
  tidy?(): Promise<unknown>;
  close(): Promise<void>;
}

/** The ids of advisory locks, which are shared by all instances on one database. */
export const LOCKS = { migrations: 1, spending: 2, index: 3, notifications: 4, versus: 5 };
