// What organisers keep on the server. None of it changes who is paid.
import { bigint, index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Address, Hex } from 'viem';
import { BIG, SAFE } from '../columns.ts';

/** What a tournament's page says beyond its terms. The rounds of a series share their first's. */
export const abouts = pgTable(
  'abouts',
  {
    firstId: bigint('first_id', BIG).primaryKey(),
    creator: text().$type<Address>().notNull(),
    description: text().notNull(),
    link: text().notNull(),
    sponsors: text().notNull(),
    /** A PNG that the server wrote, in base64, and a hash of it for its address. */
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
    /** An address, or a name in lower case with no `@`. */
    entry: text().notNull(),
    /** That address, or whoever had chosen that name when it was put on the list. */
    player: text().$type<Address>(),
  },
  (table) => [primaryKey({ columns: [table.signer, table.entry] })],
);

/** The one address that each Farcaster account, or entry of a guest list, has been given an invite for. */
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
