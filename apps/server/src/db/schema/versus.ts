// Versus. Times are by this server's clock, in unix milliseconds.
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
} from 'drizzle-orm/pg-core';
import type { Address, Hex } from 'viem';
import { SAFE } from '../columns.ts';

/** People meet people, and programs meet programs. A challenge is for whoever has its link. */
const POOLS = ['people', 'programs', 'challenge'] as const;

/** A secret deal. */
export const tables = pgTable('versus_tables', {
  id: bigint(SAFE).primaryKey().generatedAlwaysAsIdentity(),
  seed: text().$type<Hex>().notNull(),
  closesAt: bigint('closes_at', SAFE).notNull(),
  seatsLeft: smallint('seats_left').notNull(),
});

/** One player's game at a table, and how it fared against the game that it raced. */
export const matches = pgTable(
  'matches',
  {
    /** It is random, since a challenge's id is what admits to its table. */
    id: text().primaryKey(),
    tableId: bigint('table_id', SAFE)
      .notNull()
      .references(() => tables.id),
    pool: text({ enum: POOLS }).notNull(),
    /** Null for one of our programs, and once the player has deleted their profile. */
    player: text().$type<Address>(),
    program: smallint(),
    /** Null for our program, and for whoever opened a challenge. */
    opponentId: text('opponent_id'),
    invitee: text().$type<Address>(),
    /** The player's as the match began. */
    rating: doublePrecision().notNull(),
    deviation: doublePrecision().notNull(),
    /** Each as the engine's `packTurn` gives it. */
    turns: bigint(SAFE).array().notNull().default([]),
    /** How long each turn took. */
    times: integer().array().notNull().default([]),
    /** The coach's grade of each turn in thousandths, or -1 for one that has none. Null until it is graded. */
    grades: smallint().array(),
    score: integer().notNull().default(0),
    /** When the open trio was first given, or null if none is open. */
    dealtAt: bigint('dealt_at', SAFE),
    /** When it is lost if nothing happens, or null once it is over. */
    lapsesAt: bigint('lapses_at', SAFE),
    hasLeft: boolean('has_left').notNull().default(false),
    /** A new player may be seated to race it. */
    isOffered: boolean('is_offered').notNull().default(false),
    /** These three are set when a rated match is decided. */
    ratingBefore: doublePrecision('rating_before'),
    ratingAfter: doublePrecision('rating_after'),
    ratedCount: integer('rated_count'),
    createdAt: bigint('created_at', SAFE).notNull(),
    changedAt: bigint('changed_at', SAFE).notNull(),
    /** Rises with each change, so that of two requests at once only one is saved. */
    version: integer().notNull().default(0),
  },
  (table) => [
    index().on(table.tableId),
    index().on(table.player, table.createdAt),
    index('matches_offered_index')
      .on(table.pool, table.rating)
      .where(sql`is_offered`),
    index('matches_open_index')
      .on(table.lapsesAt)
      .where(sql`lapses_at is not null`),
    index('matches_undecided_index')
      .on(table.opponentId)
      .where(
        sql`rating_after is null and lapses_at is null and pool <> 'challenge' and player is not null`,
      ),
    index('matches_ungraded_index')
      .on(table.changedAt)
      .where(sql`grades is null and lapses_at is null`),
    index('matches_invitee_index')
      .on(table.invitee, table.createdAt)
      .where(sql`invitee is not null`),
  ],
);

/** Glicko-2. A person with several accounts goes by the one that has played most. */
export const ratings = pgTable(
  'ratings',
  {
    player: text().$type<Address>().primaryKey(),
    rating: doublePrecision().notNull(),
    deviation: doublePrecision().notNull(),
    volatility: doublePrecision().notNull(),
    count: integer().notNull(),
    won: integer().notNull(),
    lost: integer().notNull(),
  },
  (table) => [index().on(table.rating)],
);

/** A single row: when an instance last ran, which shows how long an outage was. */
export const pulse = pgTable('versus_pulse', {
  id: integer().primaryKey(),
  at: bigint(SAFE).notNull(),
});

/** A game whose player has shared it, and the best game that has beaten it on its deal. */
export const sharedDeals = pgTable(
  'shared_deals',
  {
    /** A hash of the deal and the score. */
    key: text().notNull(),
    sender: text().$type<Address>().notNull(),
    toBeat: integer('to_beat').notNull(),
    beater: text().$type<Address>(),
    score: integer().notNull().default(0),
    changedAt: bigint('changed_at', SAFE).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.key, table.sender] }),
    index().on(table.sender),
    index().on(table.beater),
  ],
);

export type MatchRow = typeof matches.$inferSelect;
export type TableRow = typeof tables.$inferSelect;
