import { FIRST_SIGNED_ID } from '@blokaz/api';
import type { SignedGame } from '@blokaz/sdk';
import { sql } from 'drizzle-orm';
import { bigint, boolean, index, jsonb, numeric, pgTable, text } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import { BIG, exactJson, SAFE, WEI } from '../columns.ts';

/**
 * The Classic games that were sent to the server, each its player's best of the week at the time. The index gives
 * each a row of `games`, until the chain has recorded its deal.
 */
export const signedGames = pgTable(
  'signed_games',
  {
    id: bigint(BIG)
      .primaryKey()
      .generatedAlwaysAsIdentity({ startWith: String(FIRST_SIGNED_ID) }),
    /** Each deal counts once. */
    deal: numeric(WEI).notNull().unique(),
    player: text().$type<Address>().notNull(),
    game: exactJson().$type<SignedGame>().notNull(),
    /** Who sent it, whose quota pays if the keeper puts it on the chain. */
    caller: jsonb().$type<{ origin: string; isSignedIn: boolean }>().notNull(),
    /** The chain's time when it came, and its place among the chain's events. */
    time: bigint(SAFE).notNull(),
    scoredIn: bigint('scored_in', BIG).notNull(),
    /** Its board has changed, and open pages have not been told yet. */
    isNews: boolean('is_news').notNull().default(true),
  },
  (table) => [
    index().on(table.player),
    index().on(table.scoredIn),
    index('signed_games_news_index')
      .on(table.id)
      .where(sql`${table.isNews}`),
  ],
);
