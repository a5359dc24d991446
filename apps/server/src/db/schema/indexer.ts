// The index. `events` holds the contracts' logs, and every other table can be rebuilt from it and the chain.
import type { Duel, Game, Tournament } from '@blokaz/sdk';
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
import { BIG, exactJson, prefixOf, SAFE, WEI } from '../columns.ts';

/** The newest blocks that have been indexed. Their hashes are compared with the chain's to detect a reorganisation. */
export const blocks = pgTable('blocks', {
  number: bigint(BIG).primaryKey(),
  hash: text().$type<Hash>().notNull(),
  time: bigint(SAFE).notNull(),
  /** What has changed since the previous row, such as `game:12`. Every instance sends these to its open pages. */
  topics: text().array().notNull(),
});

export const events = pgTable(
  'events',
  {
    /** The block number times 2^20, plus the log's index in that block. */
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
    /**
     * The thing that the event is about, such as `game:12`, `tournament:3`, `duel:4` or `trophy:5`. `part:3:0x…` is
     * one player's participation in tournament 3.
     */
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
    /** The id of the event that recorded its score, if there is one. */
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
    /** Among equal scores, the lower value ranks higher. */
    tieBreak: bigint('tie_break', BIG).notNull(),
    submittedAt: bigint('submitted_at', SAFE).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.week] }),
    index('bests_prefix_index').on(prefixOf(table.player)),
    index().on(table.week, table.score.desc().nullsFirst(), table.tieBreak),
  ],
);

/** A histogram of each week's `bests`, with buckets of `score >> shift`, so that a rank is a sum of a few rows. */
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
    /**
     * The tournament as the contract's view returns it. The other columns are derived from it, for searching and
     * sorting.
     */
    state: exactJson().$type<Tournament>().notNull(),
    status: text().$type<Tournament['status']>().notNull(),
    creator: text().$type<Address>().notNull(),
    inviteSigner: text('invite_signer').$type<Address>(),
    /** Its name, normalised by `searchKeyOf`. */
    nameKey: text('name_key').notNull(),
    playerCount: integer('player_count').notNull(),
    /** The prize pool, in 18 decimals. */
    worth: numeric(WEI).notNull(),
    startTime: bigint('start_time', SAFE).notNull(),
    joinDeadline: bigint('join_deadline', SAFE).notNull(),
    endTime: bigint('end_time', SAFE).notNull(),
    /** When its result is final at the latest. `Number.MAX_SAFE_INTEGER` for an Arena that has no such deadline. */
    decidedAt: bigint('decided_at', SAFE).notNull(),
    canFinalize: boolean('can_finalize').notNull(),
    /** Set for an Arena. */
    turnSeconds: integer('turn_seconds'),
    /** The id of the first round of its series, or its own id if it is in none. */
    firstId: bigint('first_id', BIG).notNull(),
    /** The time from which its next round can be opened, if one is to come. */
    repeatsAt: bigint('repeats_at', SAFE),
  },
  (table) => [
    ...[table.startTime, table.joinDeadline, table.endTime, table.decidedAt].map((column) =>
      index().on(column),
    ),
    ...[table.canFinalize, table.firstId, table.repeatsAt].map((column) => index().on(column)),
  ],
);

/** Participation: a row for each player who has created, joined or sponsored a tournament. */
export const parts = pgTable(
  'parts',
  {
    tournamentId: bigint('tournament_id', BIG).notNull(),
    player: text().$type<Address>().notNull(),
    /** The id of the event by which they joined. Null if they have not joined, or have left. */
    joinedIn: bigint('joined_in', BIG),
    /** Their best score, and the game that made it. */
    score: bigint(SAFE).notNull(),
    gameId: bigint('game_id', BIG).notNull(),
    attemptsUsed: integer('attempts_used').notNull(),
    /** Their prize has been credited. */
    isAwarded: boolean('is_awarded').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tournamentId, table.player] }),
    index().on(table.player, table.tournamentId),
    index('parts_prefix_index').on(prefixOf(table.player)),
    index().on(table.tournamentId, table.score.desc().nullsFirst(), table.joinedIn),
  ],
);

export const duels = pgTable(
  'duels',
  {
    id: bigint(BIG).primaryKey(),
    status: text().$type<Duel['status']>().notNull(),
    creator: text().$type<Address>().notNull(),
    /** While the duel is open, the player who is challenged, or the zero address if anyone may join. */
    opponent: text().$type<Address>().notNull(),
    deadline: bigint(SAFE).notNull(),
    /** Each side's stake, in 18 decimals. */
    worth: numeric(WEI).notNull(),
    moveSeconds: integer('move_seconds').notNull(),
    state: exactJson().$type<Duel>().notNull(),
  },
  (table) => [
    index().on(table.creator),
    index().on(table.opponent),
    index().on(table.deadline),
    index('duels_creator_prefix_index').on(prefixOf(table.creator)),
    index('duels_opponent_prefix_index').on(prefixOf(table.opponent)),
  ],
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
