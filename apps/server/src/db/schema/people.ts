import { bigint, boolean, index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import { SAFE } from '../columns.ts';

/** A signed-in device. */
export const sessions = pgTable(
  'sessions',
  {
    /** The SHA-256 of its token. */
    id: text().primaryKey(),
    player: text().$type<Address>().notNull(),
    expiresAt: bigint('expires_at', SAFE).notNull(),
  },
  (table) => [index().on(table.player)],
);

/** What a player has told the server. One who has no row goes by a generated name. */
export const profiles = pgTable('profiles', {
  address: text().$type<Address>().primaryKey(),
  name: text(),
  fid: bigint(SAFE),
  isProgram: boolean('is_program').notNull().default(false),
});

export const follows = pgTable(
  'follows',
  {
    follower: text().$type<Address>().notNull(),
    followed: text().$type<Address>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.follower, table.followed] }),
    index().on(table.followed),
  ],
);
