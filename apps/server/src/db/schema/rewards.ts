import { bigint, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import { SAFE } from '../columns.ts';

/** Each player's progress, as numbers by key that only ever increase. Only the app knows what the keys mean. */
export const progress = pgTable(
  'progress',
  {
    player: text().$type<Address>().notNull(),
    key: text().notNull(),
    value: bigint(SAFE).notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.key] })],
);
