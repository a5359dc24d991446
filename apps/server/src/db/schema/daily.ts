import { bigint, index, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import { SAFE } from '../columns.ts';

/** Each player's first try at a day's Daily. The moves are not stored, so they cannot leak to other players. */
export const dailyTries = pgTable(
  'daily_tries',
  {
    player: text().$type<Address>().notNull(),
    day: integer().notNull(),
    /** The day on the player's own calendar, and how many minutes their clock was ahead of UTC. */
    date: integer().notNull(),
    utcOffset: smallint('utc_offset').notNull(),
    score: integer().notNull(),
    moveCount: smallint('move_count').notNull(),
    lines: smallint().notNull(),
    /** When it arrived, in unix milliseconds. It is 0 for a try from before this was kept. */
    sentAt: bigint('sent_at', SAFE).notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.day] }),
    index().on(table.day, table.player),
  ],
);

/** How many tries made each score. A day has only a few thousand distinct scores, however many people play. */
export const dailyScores = pgTable(
  'daily_scores',
  { day: integer().notNull(), score: integer().notNull(), players: integer().notNull() },
  (table) => [primaryKey({ columns: [table.day, table.score] })],
);
