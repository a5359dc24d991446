// What organisers keep on the server. None of it changes who is paid.
import { bigint, index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address, Hex } from 'viem';
import { BIG, SAFE } from '../columns.ts';

/** What a tournament's page says beyond its terms. All rounds of a series share the first round's row. */
export const abouts = pgTable(
  'abouts',
  {
    firstId: bigint('first_id', BIG).primaryKey(),
    creator: text().$type<Address>().notNull(),
    description: text().notNull(),
    link: text().notNull(),
    sponsors: text().notNull(),
    /** A PNG that the server encoded, in base64. `logoVersion` is its hash, which goes in its URL for caching. */
    logo: text(),
    logoVersion: text('logo_version'),
  },
  (table) => [index().on(table.creator)],
);

/** An invite signer that the server runs for an organiser. Its key can only admit players. */
export const gates = pgTable(
  'gates',
  {
    signer: text().$type<Address>().primaryKey(),
    key: text().$type<Hex>().notNull(),
    creator: text().$type<Address>().notNull(),
    kind: text({ enum: ['farcaster', 'list'] }).notNull(),
    createdAt: bigint('created_at', SAFE).notNull(),
  },
  (table) => [index().on(table.creator)],
);

export const invitees = pgTable(
  'invitees',
  {
    signer: text()
      .$type<Address>()
      .notNull()
      .references(() => gates.signer, { onDelete: 'cascade' }),
    /** In lower case: an address, a Farcaster username with its `@`, or a chosen name. */
    entry: text().notNull(),
    /** The entry's address, or the player who had that name when it was put on the list. */
    player: text().$type<Address>(),
  },
  (table) => [primaryKey({ columns: [table.signer, table.entry] })],
);

/** Which address each Farcaster account or guest-list entry got its invite for, so that neither gets a second seat. */
export const admissions = pgTable(
  'admissions',
  {
    tournamentId: bigint('tournament_id', BIG).notNull(),
    /** `fid:` and a number, or `entry:` and an entry. */
    pass: text().notNull(),
    player: text().$type<Address>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tournamentId, table.pass] }), index().on(table.player)],
);
