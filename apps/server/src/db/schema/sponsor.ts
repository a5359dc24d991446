import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  index,
  integer,
  numeric,
  pgTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Address, Hash, Hex } from 'viem';
import { BIG, SAFE, WEI } from '../columns.ts';

/** One row, which keeps a database from being used for a second deployment. */
export const deployments = pgTable('deployments', {
  id: integer().primaryKey(),
  chainId: bigint('chain_id', SAFE).notNull(),
  game: text().$type<Address>().notNull(),
});

/** Gas set aside for one player's seat in one contest. What is left of it follows from `relays`. */
export const reserves = pgTable(
  'reserves',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    player: text().$type<Address>().notNull(),
    kind: text({ enum: ['tournament', 'duel'] }).notNull(),
    /** A tournament's id, or the root of the player's fleet, which a duel has before it has an id. */
    contest: text().notNull(),
    duelId: bigint('duel_id', BIG),
    origin: text().notNull(),
    gas: bigint(BIG).notNull(),
    isOpen: boolean('is_open').notNull(),
    /** When it was last opened or released. Like every time here, in the chain's unix seconds. */
    changedAt: bigint('changed_at', SAFE).notNull(),
  },
  (table) => [
    uniqueIndex().on(table.player, table.kind, table.contest),
    index('reserves_open')
      .on(table.id)
      .where(sql`${table.isOpen}`),
  ],
);

/** Each request that the sponsor has accepted, and its one transaction. */
export const relays = pgTable(
  'relays',
  {
    /** The hash of what was signed. */
    id: text().$type<Hash>().primaryKey(),
    /** The signer's nonce that it uses up. Of two requests for one slot, only one can succeed. */
    slot: text().notNull(),
    /** `lapsed`: it expired before a block took it, or its receipt was never found. */
    state: text({ enum: ['open', 'done', 'reverted', 'lapsed'] }).notNull(),
    deadline: bigint(SAFE).notNull(),

    /** The UTC day whose budget and quotas it counts against. */
    day: integer().notNull(),
    player: text().$type<Address>().notNull(),
    /** Who asked: a Farcaster account, or a keyed hash of an IP address. */
    origin: text().notNull(),
    reserveId: integer('reserve_id').references(() => reserves.id),
    /** These two are the most that it can take until it is mined, and then what it took. */
    gas: bigint(BIG).notNull(),
    cost: numeric(WEI).notNull(),

    sponsor: text().$type<Address>().notNull(),
    nonce: bigint(SAFE).notNull(),
    to: text().$type<Address>().notNull(),
    data: text().$type<Hex>().notNull(),
    gasLimit: bigint('gas_limit', BIG).notNull(),
    maxFeePerGas: numeric('max_fee_per_gas', WEI).notNull(),
    maxPriorityFeePerGas: numeric('max_priority_fee_per_gas', WEI).notNull(),
    /** The newest signed version, and the block at which it was signed. */
    raw: text().$type<Hex>().notNull(),
    signedAt: bigint('signed_at', BIG).notNull(),
    /** Of every version. The last is the newest, or the one that was mined. */
    hashes: text().array().$type<Hash[]>().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.sponsor, table.nonce),
    index().on(table.day),
    index().on(table.slot),
    index().on(table.reserveId),
    index('relays_open')
      .on(table.nonce)
      .where(sql`${table.state} = 'open'`),
  ],
);

export type Relay = typeof relays.$inferSelect;
export type Reserve = typeof reserves.$inferSelect;
