// Columns whose names end in `At` or `Until` are by this server's clock, in unix milliseconds.
import { sql } from 'drizzle-orm';
import { bigint, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address, Hash } from 'viem';
import { BIG, SAFE } from '../columns.ts';

export type Kind = 'turn' | 'challenge' | 'tournament' | 'prize' | 'passed' | 'streak';
export type Topic =
  | 'turn'
  | 'start'
  | 'end'
  | 'challenge'
  | 'prize'
  | 'win'
  | 'passed'
  | 'streak'
  | 'beaten'
  | 'invited'
  | 'deal';

/** A way to reach someone: a Farcaster client's token, or a browser's push subscription. */
export const channels = pgTable(
  'channels',
  {
    /** A hash of the URL, with the token if it has one. */
    id: text().primaryKey(),
    url: text().notNull(),
    /** A Farcaster token. It serves every address that is tied to the account `fid`. */
    token: text(),
    fid: bigint(SAFE),
    appFid: bigint('app_fid', SAFE),
    /** A Web Push subscription's keys. It serves only `player`. */
    keys: jsonb().$type<{ p256dh: string; auth: string }>(),
    player: text().$type<Address>(),
    addedAt: bigint('added_at', SAFE).notNull(),
    restsUntil: bigint('rests_until', SAFE).notNull().default(0),
    /** When each notification of the last 24 hours was sent. */
    sentAt: jsonb('sent_at').$type<number[]>().notNull().default([]),
  },
  (table) => [index().on(table.fid), index().on(table.player)],
);

export const choices = pgTable('notice_choices', {
  player: text().$type<Address>().primaryKey(),
  /** The kinds that the player has switched, on or off. */
  kinds: jsonb().$type<Partial<Record<Kind, boolean>>>().notNull().default({}),
});

/** Who has a duel on their screen. */
export const lookers = pgTable(
  'lookers',
  {
    player: text().$type<Address>().notNull(),
    duelId: bigint('duel_id', BIG).notNull(),
    looksUntil: bigint('looks_until', SAFE).notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.duelId] })],
);

/** One notification for one channel. The row stays after it is sent or dropped, so that it is not queued again. */
export const deliveries = pgTable(
  'deliveries',
  {
    channel: text().notNull(),
    key: text().notNull(),
    player: text().$type<Address>().notNull(),
    topic: text().$type<Topic>().notNull(),
    about: text().notNull(),
    queuedAt: bigint('queued_at', SAFE).notNull(),
    /** When to send it. Null once it is sent or dropped. */
    dueAt: bigint('due_at', SAFE),
    failures: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.channel, table.key] }),
    index()
      .on(table.dueAt)
      .where(sql`due_at is not null`),
    index().on(table.player),
  ],
);

/** A single row: the last block that was searched for things to notify, and the VAPID keys that sign Web Push. */
export const notifier = pgTable('notifier', {
  id: integer().primaryKey(),
  block: bigint(BIG).notNull(),
  hash: text().$type<Hash>().notNull(),
  time: bigint(SAFE).notNull(),
  searchedAt: bigint('searched_at', SAFE).notNull(),
  publicKey: text('public_key').notNull(),
  privateKey: text('private_key').notNull(),
});

export type Channel = typeof channels.$inferSelect;
export type Delivery = typeof deliveries.$inferSelect;
