import { is, sql } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../db/database.ts';
import { reviews } from '../db/schema/coach.ts';
import * as index from '../db/schema/indexer.ts';
import { lockIndex, placeSigned } from './signed.ts';

/** Empties the index, so that it is rebuilt from its first block. Data that does not come from the chain is kept. */
export function emptyIndex(db: Db): Promise<void> {
  const tables = [...Object.values(index).filter((part) => is(part, PgTable)), reviews];
  return db.transaction(async (tx) => {
    await lockIndex(tx);
    await tx.execute(sql`truncate ${sql.join(tables, sql`, `)}`);
    await placeSigned(tx);
  });
}
