import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, timestamp } from 'drizzle-orm/pg-core';
import { BIG } from '../columns.ts';

/** The coach's review of each game that has moves. It is also the queue: a row with an old `version` awaits review. */
export const reviews = pgTable(
  'reviews',
  {
    gameId: bigint('game_id', BIG).primaryKey(),
    /** The coach's version, or 0 until it has seen the game. */
    version: integer().notNull().default(0),
    accuracy: integer(),
    trios: integer().notNull().default(0),
    /**
     * When an instance claimed the game for review. A result is saved only if this is still the time of its own
     * claim.
     */
    claimedAt: timestamp('claimed_at', { mode: 'string', withTimezone: true }),
    /** The review has been saved, but not yet announced to open pages. */
    isNews: boolean('is_news').notNull().default(false),
  },
  (table) => [
    index().on(table.version, table.gameId.desc().nullsFirst()),
    index('reviews_news_index')
      .on(table.gameId)
      .where(sql`${table.isNews}`),
  ],
);
