import { eq } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../db/database.ts';
import { follows } from '../db/schema/people.ts';

/** Those whom a player follows. */
export async function findFriends(db: Db, player: Address): Promise<Address[]> {
  return (await db.select().from(follows).where(eq(follows.follower, player))).map(
    ({ followed }) => followed,
  );
}

/** Those who follow a player. */
export async function findFollowers(db: Db, player: Address): Promise<Address[]> {
  return (await db.select().from(follows).where(eq(follows.followed, player))).map(
    ({ follower }) => follower,
  );
}
