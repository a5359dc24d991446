import { sql } from 'drizzle-orm';
import { bigint, index, integer, numeric, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Address, Hash, Hex } from 'viem';
import { BIG, SAFE, WEI } from '../columns.ts';

/** One row, which keeps a database from being used for a second deployment. */
export const deployments = pgTable('deployments', {
  id: integer().primaryKey(),
  chainId: bigint('chain_id', SAFE).notNull(),
  game: text().$type<Address>().notNull(),
});

/**
 * What a request's fee counts against.
 *
 * - `free`: free play outside any contest.
 * - `contest`: free play in a tournament or duel.
 * - `charged`: part of what was charged whole today.
 * - `upkeep`: claims, the keeper's work, top-50 scores, and the turns of Arena seats that have paid for them.
 * - `repaid`: nothing, unless it fails to repay the sponsor after all.
 */
export const SHARES = ['free', 'contest', 'charged', 'upkeep', 'repaid'] as const;

/** One player's attempt, side of a duel or seat in an Arena, which the sponsor has taken on whole. */
export const charges = pgTable(
  'charges',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    player: text().$type<Address>().notNull(),
    kind: text({ enum: ['attempt', 'duel', 'arena'] }).notNull(),
    /** A tournament's id, or a duel's. */
    contestId: bigint('contest_id', BIG).notNull(),
    /** 0 unless it is an attempt. */
    attempt: integer().notNull(),
    /** These two are as in `relays`. */
    origin: text().notNull(),
    day: integer().notNull(),
    gas: bigint(BIG).notNull(),
    /** Of a unit of gas, when it was charged. */
    price: numeric(WEI).notNull(),
    /** Only an Arena's seat can have another than `contest`, and then it counts against nothing here. */
    share: text({ enum: ['repaid', 'upkeep', 'contest'] }).notNull(),
  },
  (table) => [
    uniqueIndex().on(table.kind, table.contestId, table.player, table.attempt),
    index().on(table.day),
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
    /** Like every time here, in the chain's unix seconds. */
    deadline: bigint(SAFE).notNull(),

    /** The UTC day whose budget and quotas it counts against: in the end, the one on which it was mined. */
    day: integer().notNull(),
    player: text().$type<Address>().notNull(),
    /** Who asked: a Farcaster account, or a keyed hash of an IP address. */
    origin: text().notNull(),
    share: text({ enum: SHARES }).notNull().default('free'),
    chargeId: integer('charge_id').references(() => charges.id),
    /** These two are the most that it can take until it is mined, and then what it took. */
    gas: bigint(BIG).notNull(),
    cost: numeric(WEI).notNull(),
    repaid: numeric(WEI)
      .notNull()
      .default(sql`0`),

    sponsor: text().$type<Address>().notNull(),
    nonce: bigint(SAFE).notNull(),
    to: text().$type<Address>().notNull(),
    data: text().$type<Hex>().notNull(),
    value: numeric(WEI)
      .notNull()
      .default(sql`0`),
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
    index().on(table.chargeId),
    index('relays_open')
      .on(table.nonce)
      .where(sql`${table.state} = 'open'`),
  ],
);

export type Relay = typeof relays.$inferSelect;
export type Charge = typeof charges.$inferSelect;
export type Share = (typeof SHARES)[number];
