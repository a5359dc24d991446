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
 * The share of the daily budget that a request's fee counts against.
 *
 * - `free`: free play outside any contest.
 * - `contest`: free play in a tournament or duel.
 * - `charged`: covered by gas that a row of `charges` has already reserved.
 * - `upkeep`: claims, the keeper's work, top-50 scores, and the turns of Arena seats that have paid for them.
 * - `repaid`: the transaction repays the sponsor, so it costs the budget nothing unless that fails.
 */
export const SHARES = ['free', 'contest', 'charged', 'upkeep', 'repaid'] as const;

/** Gas that the sponsor has reserved, as it began, for one player's whole attempt, side of a duel or Arena seat. */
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
    /** `origin` and `day` mean the same as in `relays`. */
    origin: text().notNull(),
    day: integer().notNull(),
    gas: bigint(BIG).notNull(),
    /** The price of gas when the charge was made. */
    price: numeric(WEI).notNull(),
    /** Always `contest`, except for an Arena seat that is paid for. That one reserves nothing from the budget. */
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
    /**
     * Identifies the signer's nonce that the request uses. Of two requests with the same slot, only one can succeed.
     */
    slot: text().notNull(),
    /** `open` is pending. `lapsed` means that it expired before it was mined, or that its receipt was never found. */
    state: text({ enum: ['open', 'done', 'reverted', 'lapsed'] }).notNull(),
    /** Like every time here, in the chain's unix seconds. */
    deadline: bigint(SAFE).notNull(),

    /**
     * The UTC day whose budget and quotas it counts against: the day it was accepted, and later the day it was mined.
     */
    day: integer().notNull(),
    player: text().$type<Address>().notNull(),
    /** Who asked: a Farcaster account, or a keyed hash of an IP address. */
    origin: text().notNull(),
    share: text({ enum: SHARES }).notNull().default('free'),
    chargeId: integer('charge_id').references(() => charges.id),
    /** `gas` and `cost` are worst-case figures until the transaction is mined, and the actual ones after. */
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
    /** The latest signed transaction, which changes when its fee is raised, and the block at which it was signed. */
    raw: text().$type<Hex>().notNull(),
    signedAt: bigint('signed_at', BIG).notNull(),
    /** The hash of every version that was signed. The last is the newest, or the one that was mined. */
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
