import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address, Hash, Hex } from 'viem';
import { BIG, SAFE } from '../columns.ts';

/**
 * The Arena turns that players have sent to the server. One counts only if a `TurnsSealed` event on the chain has it.
 */
export const turns = pgTable(
  'turns',
  {
    tournamentId: bigint('tournament_id', BIG).notNull(),
    player: text().$type<Address>().notNull(),
    round: integer().notNull(),
    hash: text().$type<Hash>().notNull(),
    moves: bigint(SAFE).notNull(),
    salt: text().$type<Hex>().notNull(),
    signature: text().$type<Hex>().notNull(),
    /** The latest block timestamp at which the turn can be sealed. */
    sealBy: bigint('seal_by', SAFE).notNull(),
    /**
     * When an instance last claimed the turn for sealing, in unix milliseconds. `isSent` is set once the sponsor has
     * accepted its batch.
     */
    claimedAt: bigint('claimed_at', SAFE).notNull(),
    isSent: boolean('is_sent').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tournamentId, table.player, table.round] }),
    index('turns_unsent')
      .on(table.sealBy)
      .where(sql`not ${table.isSent}`),
  ],
);
