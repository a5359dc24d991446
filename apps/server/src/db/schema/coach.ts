import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, timestamp } from 'drizzle-orm/pg-core';
import { BIG } from '../columns.ts';

/** The coach's measure of each game that has moves. A row of an older version is work to be done. */
export const reviews = pgTable(
  'reviews',
  {
    gameId: bigint('game_id', BIG).primaryKey(),
    /** The coach's version, or 0 until it has seen the game. */
    version: integer().notNull().default(0),
    accuracy: integer(),
    trios: integer().notNull().default(0),
    /** When an instance took up the work. Only the one that holds this time may save it. */
    claimedAt: timestamp('claimed_at', { mode: 'string', withTimezone: true }),
    /** It has been saved, and open pages have yet to be told. */
    isNews: boolean('is_news').notNull().default(false),
  },
  (table) => [
    index().on(table.version, table.gameId.desc().nullsFirst()),
    index('reviews_news_index')
      .on(table.gameId)
      .where(sql`${table.isNews}`),
  ],
);
