import { and, count, eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { casterFollows, follows, profiles } from '../../db/schema/people.ts';
import { refusal } from '../../http/refusal.ts';

const MOST_FOLLOWS = 1000;

/** The columns at the two ends of a follow, for reading it in each direction. */
const ENDS = {
  out: {
    from: follows.follower,
    to: follows.followed,
    fromFid: casterFollows.fid,
    toFid: casterFollows.target,
  },
  in: {
    from: follows.followed,
    to: follows.follower,
    fromFid: casterFollows.target,
    toFid: casterFollows.fid,
  },
};

/**
 * The addresses that a family follows (`out`) or is followed by (`in`), split into follows made here and on
 * Farcaster.
 */
export async function findLinked(
  db: Db,
  family: Address[],
  direction: keyof typeof ENDS,
): Promise<{ here: Address[]; farcaster: Address[] }> {
  const { from, to, fromFid, toFid } = ENDS[direction];
  const other = alias(profiles, 'other');
  const here = await db.select({ address: to }).from(follows).where(isOneOf(from, family));
  const farcaster = await db
    .select({ address: other.address })
    .from(profiles)
    .innerJoin(casterFollows, eq(fromFid, profiles.fid))
    .innerJoin(other, eq(other.fid, toFid))
    .where(isOneOf(profiles.address, family));
  return {
    here: here.map(({ address }) => address),
    farcaster: farcaster.map(({ address }) => address),
  };
}

async function findAccounts(
  db: Db,
  player: Address,
  direction: keyof typeof ENDS,
): Promise<Address[]> {
  const family = await findFamily(db, [player]);
  const { here, farcaster } = await findLinked(db, family, direction);
  return (await findFamily(db, [...here, ...farcaster])).filter((other) => !family.includes(other));
}

/** The players whom a player follows, here or on Farcaster, with their linked guests. */
export function findFriends(db: Db, player: Address): Promise<Address[]> {
  return findAccounts(db, player, 'out');
}

/** A player's followers, here or on Farcaster, with their linked guests. */
export function findFollowers(db: Db, player: Address): Promise<Address[]> {
  return findAccounts(db, player, 'in');
}

export async function follow(db: Db, follower: Address, other: Address): Promise<void> {
  const theirs = await findFamily(db, [other]);
  if (theirs.includes(follower)) throw refusal('bad-request.follow-self');
  const [made] = await db
    .select({ count: count() })
    .from(follows)
    .where(eq(follows.follower, follower));
  if (made!.count >= MOST_FOLLOWS)
    throw refusal('quota.follows', { most: MOST_FOLLOWS.toLocaleString('en') });
  await db.insert(follows).values({ follower, followed: theirs[0]! }).onConflictDoNothing();
}

export async function unfollow(db: Db, follower: Address, other: Address): Promise<void> {
  const ours = await findFamily(db, [follower]);
  const theirs = await findFamily(db, [other]);
  await db
    .delete(follows)
    .where(and(isOneOf(follows.follower, ours), isOneOf(follows.followed, theirs)));
}
