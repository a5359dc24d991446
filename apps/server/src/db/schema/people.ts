import {
  bigint,
  boolean,
  index,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Address, Hash } from 'viem';
import { prefixOf, SAFE } from '../columns.ts';

/** A signed-in device. */
export const sessions = pgTable(
  'sessions',
  {
    /** The SHA-256 of its token. */
    id: text().primaryKey(),
    player: text().$type<Address>().notNull(),
    expiresAt: bigint('expires_at', SAFE).notNull(),
    /** A play key signed in, so routes that need the wallet refuse this session. */
    isLimited: boolean('is_limited').notNull().default(false),
    /** The hash of the signed sign-in message. It is unique, so that a message cannot be replayed. */
    proof: text().$type<Hash>().unique(),
  },
  (table) => [index().on(table.player), index().on(table.expiresAt)],
);

/** A player who has signed in. One with no `name` and no `fid` goes by a generated name. */
export const profiles = pgTable(
  'profiles',
  {
    address: text().$type<Address>().primaryKey(),
    name: text(),
    /** The name's `skeletonOf`, which is the same for all names that look alike. */
    skeleton: text().unique(),
    /** The name's `caselessOf`, which is the same for all names that look alike in capitals. */
    caseless: text(),
    /** Their Farcaster account. One account can have several addresses. */
    fid: bigint(SAFE),
    /**
     * How the address was shown to belong to that account. A `hub` tie lasts only while the hub lists the address as
     * verified.
     */
    tiedBy: text('tied_by', { enum: ['hub', 'signature'] }),
    tiedAt: bigint('tied_at', SAFE),
    isProgram: boolean('is_program').notNull().default(false),
    /** When they signed in, until they do so a second time. */
    onlySignIn: bigint('only_sign_in', SAFE),
    /** The language picked in Settings. Null with a time means that they went back to their device's. */
    chosenLanguage: text('chosen_language'),
    /** In unix milliseconds, as is `languageShownAt`. */
    languageChosenAt: bigint('language_chosen_at', SAFE).notNull().default(0),
    /** The language that their app last showed. */
    shownLanguage: text('shown_language'),
    languageShownAt: bigint('language_shown_at', SAFE).notNull().default(0),
  },
  (table) => [
    index().on(table.fid),
    uniqueIndex().on(table.caseless.op('text_pattern_ops')),
    index().on(table.onlySignIn),
    index('profiles_prefix_index').on(prefixOf(table.address)),
  ],
);

/** Follows made here. */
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

/** A cache of each player's Farcaster account (a "caster"), as the hub last described it. */
export const casters = pgTable(
  'casters',
  {
    fid: bigint(SAFE).primaryKey(),
    username: text().unique(),
    skeleton: text(),
    /** A `data:` URL. It is a small copy, so that the picture's host sees no viewer's IP address. */
    picture: text(),
    /** Where it was copied from. */
    pictureSource: text('picture_source'),
    /** When to ask the hub again. */
    dueAt: bigint('due_at', SAFE).notNull(),
  },
  (table) => [index().on(table.skeleton.op('text_pattern_ops')), index().on(table.dueAt)],
);

/** Whom a player follows on Farcaster, including those who do not play yet. */
export const casterFollows = pgTable(
  'caster_follows',
  {
    fid: bigint(SAFE)
      .notNull()
      .references(() => casters.fid, { onDelete: 'cascade' }),
    target: bigint(SAFE).notNull(),
  },
  (table) => [primaryKey({ columns: [table.fid, table.target] }), index().on(table.target)],
);

/** The accounts whose player has deleted their profile, so that another device does not start it again unasked. */
export const deletedProfiles = pgTable('deleted_profiles', {
  /** The SHA-256 of the address. */
  id: text().primaryKey(),
});

/** Encrypted backups. Nothing here says whose each is, so deleting a profile leaves them. */
export const lockboxes = pgTable('lockboxes', {
  id: text().$type<Hash>().primaryKey(),
  data: text().$type<Hash>().notNull(),
});
