// The index. `events` is what the chain logged, and every other table can be made again from it and the chain.
import type { Duel, Game, Tournament } from '@blokaz/sdk';
import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  numeric,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import type { Address, Hash, Hex } from 'viem';
import { BIG, exactJson, SAFE, WEI } from '../columns.ts';

/** The newest blocks that have been indexed. Their hashes show a reorganisation. */
export const blocks = pgTable('blocks', {
  number: bigint(BIG).primaryKey(),
  hash: text().$type<Hash>().notNull(),
  time: bigint(SAFE).notNull(),
  /** What has changed since the row before, for every instance to tell its pages. */
  topics: text().array().notNull(),
});

export const events = pgTable(
  'events',
  {
    /** Its block, times 2^20, plus its place among that block's logs. */
    id: bigint(BIG).primaryKey(),
    time: bigint(SAFE).notNull(),
    hash: text().$type<Hash>().notNull(),
    contract: text({
      enum: [
        'BlokzGame',
        'BlokzDuel',
        'PlayKeys',
        'BlokzTrophy',
        'Parents',
        'BlokzArena',
        'Beacon',
        'Fuel',
        'Timelock',
      ],
    }).notNull(),
    name: text().notNull(),
    args: exactJson().$type<Record<string, unknown>>().notNull(),
    /** What it changes, such as `game:12`, `tournament:3`, `part:3:0x…`, `duel:4` or `trophy:5`. */
    subject: text().notNull(),
  },
  (table) => [index().on(table.subject)],
);

export const games = pgTable(
  'games',
  {
    id: bigint(BIG).primaryKey(),
    player: text().$type<Address>().notNull(),
    status: text().$type<Game['status']>().notNull(),
    format: text().$type<Game['format']>().notNull(),
    rulesVersion: integer('rules_version').notNull(),
    tournamentId: bigint('tournament_id', BIG).notNull(),
    moveLimit: integer('move_limit').notNull(),
    moveCount: integer('move_count').notNull(),
    score: bigint(SAFE).notNull(),
    seedHash: text('seed_hash').$type<Hex>().notNull(),
    salt: text().$type<Hex>().notNull(),
    startBlock: bigint('start_block', BIG).notNull(),
    lastBlock: bigint('last_block', BIG).notNull(),
    updatedAt: bigint('updated_at', SAFE).notNull(),
    /** The event that recorded its score, if one has. */
    scoredIn: bigint('scored_in', BIG),
  },
  (table) => [index().on(table.player, table.id), index().on(table.player, table.updatedAt)],
);

/** Each player's row on a week's board. */
export const bests = pgTable(
  'bests',
  {
    week: integer().notNull(),
    player: text().$type<Address>().notNull(),
    score: bigint(SAFE).notNull(),
    gameId: bigint('game_id', BIG).notNull(),
    /** Of equal scores, the one with less of this is ahead. */
    tieBreak: bigint('tie_break', BIG).notNull(),
    submittedAt: bigint('submitted_at', SAFE).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.week] }),
    // For finding a player by their generated name.
    index('bests_prefix_index').on(sql`lower(left(${table.player}, 8))`),
    index().on(table.week, table.score.desc().nullsFirst(), table.tieBreak),
  ],
);

/** How many of a week's `bests` have each `score >> shift`, so that a rank is a short sum. */
export const tallies = pgTable(
  'tallies',
  {
    week: integer().notNull(),
    shift: integer().notNull(),
    bucket: bigint(SAFE).notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.week, table.shift, table.bucket] })],
);

export const tournaments = pgTable(
  'tournaments',
  {
    id: bigint(BIG).primaryKey(),
    /** As the contract's view gives it. The other columns follow from it, for searching and sorting. */
    state: exactJson().$type<Tournament>().notNull(),
    status: text().$type<Tournament['status']>().notNull(),
    creator: text().$type<Address>().notNull(),
    inviteSigner: text('invite_signer').$type<Address>(),
    /** What is left of its name by `searchKeyOf`. */
    nameKey: text('name_key').notNull(),
    playerCount: integer('player_count').notNull(),
    /** The prize pool, in 18 decimals. */
    worth: numeric(WEI).notNull(),
    startTime: bigint('start_time', SAFE).notNull(),
    joinDeadline: bigint('join_deadline', SAFE).notNull(),
    endTime: bigint('end_time', SAFE).notNull(),
    /** The largest safe number for an Arena that waits for good. */
    decidedAt: bigint('decided_at', SAFE).notNull(),
    canFinalize: boolean('can_finalize').notNull(),
    /** Set for an Arena. */
    turnSeconds: integer('turn_seconds'),
    /** The first round of its series, or else itself. */
    firstId: bigint('first_id', BIG).notNull(),
    /** From when its next round can be opened, if one is to come. */
    repeatsAt: bigint('repeats_at', SAFE),
  },
  (table) => [
    ...[table.startTime, table.joinDeadline, table.endTime, table.decidedAt].map((column) =>
      index().on(column),
    ),
    ...[table.canFinalize, table.firstId, table.repeatsAt].map((column) => index().on(column)),
  ],
);

/** Everyone who has created, joined or sponsored a tournament. */
export const parts = pgTable(
  'parts',
  {
    tournamentId: bigint('tournament_id', BIG).notNull(),
    player: text().$type<Address>().notNull(),
    /** For an entrant, the event that seated them. */
    joinedIn: bigint('joined_in', BIG),
    /** Their best, and the game that made it. */
    score: bigint(SAFE).notNull(),
    gameId: bigint('game_id', BIG).notNull(),
    attemptsUsed: integer('attempts_used').notNull(),
    /** Their prize has been credited. */
    isAwarded: boolean('is_awarded').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tournamentId, table.player] }),
    index().on(table.player, table.tournamentId),
    index().on(table.tournamentId, table.score.desc().nullsFirst(), table.joinedIn),
  ],
);

export const duels = pgTable(
  'duels',
  {
    id: bigint(BIG).primaryKey(),
    status: text().$type<Duel['status']>().notNull(),
    creator: text().$type<Address>().notNull(),
    /** While it is open, the one who is challenged, or the zero address. */
    opponent: text().$type<Address>().notNull(),
    deadline: bigint(SAFE).notNull(),
    /** Each side's stake, in 18 decimals. */
    worth: numeric(WEI).notNull(),
    moveSeconds: integer('move_seconds').notNull(),
    state: exactJson().$type<Duel>().notNull(),
  },
  (table) => [index().on(table.creator), index().on(table.opponent), index().on(table.deadline)],
);

/** What a ledger has credited an account, and not paid out. */
export const credits = pgTable(
  'credits',
  {
    account: text().$type<Address>().notNull(),
    ledger: text({ enum: ['BlokzGame', 'BlokzDuel'] }).notNull(),
    token: text().$type<Address>().notNull(),
    amount: numeric(WEI).notNull(),
  },
  (table) => [primaryKey({ columns: [table.account, table.ledger, table.token] })],
);

export const trophies = pgTable(
  'trophies',
  {
    id: bigint(BIG).primaryKey(),
    winner: text().$type<Address>().notNull(),
    owner: text().$type<Address>().notNull(),
    kind: text({ enum: ['week', 'tournament', 'duel'] }).notNull(),
    contest: bigint(BIG).notNull(),
  },
  (table) => [index().on(table.winner)],
);

export const parents = pgTable(
  'parents',
  { guest: text().$type<Address>().primaryKey(), parent: text().$type<Address>().notNull() },
  (table) => [index().on(table.parent)],
);

export type ChainEvent = typeof events.$inferSelect;
