// What the lists of tournaments and of duels share: searching by a creator’s name, and friends.
import { sql, type Column, type SQL } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { findFriends } from './friends.ts';
import { searchPeople } from './names.ts';

/** Matches a contest whose id is the search text, or whose creator's name starts with it. */
export async function isFoundBy(
  db: Db,
  search: string,
  { id, creator }: Record<'id' | 'creator', Column>,
): Promise<SQL> {
  const named = (await searchPeople(db, search)).map((person) => person.address);
  const number = /^#?(\d{1,12})$/.exec(search)?.[1] ?? '0';
  return sql`(${isOneOf(creator, await findFamily(db, named))} or ${id} = ${number})`;
}

export const findViewersFriends = async (db: Db, viewer?: Address): Promise<Address[]> =>
  viewer ? findFriends(db, viewer) : [];
