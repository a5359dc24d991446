import { is, sql } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { LOCKS, type Db } from '../db/database.ts';
import { reviews } from '../db/schema/coach.ts';
import * as index from '../db/schema/indexer.ts';

/** Has the index made again from its first block. All that is not from the chain stays. */
export function emptyIndex(db: Db): Promise<void> {
  const tables = [...Object.values(index).filter((part) => is(part, PgTable)), reviews];
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.index})`);
    await tx.execute(sql`truncate ${sql.join(tables, sql`, `)}`);
  });
}
