import { bigint, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import { SAFE } from '../columns.ts';

/** Each player's named numbers, which only grow. What the names mean is the app's business. */
export const progress = pgTable(
  'progress',
  {
    player: text().$type<Address>().notNull(),
    key: text().notNull(),
    value: bigint(SAFE).notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.key] })],
);
