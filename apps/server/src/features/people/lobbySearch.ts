// What the lists of tournaments and of duels share: searching, friends, and paging in any order.
import { sql, type Column, type SQL } from 'drizzle-orm';
import * as v from 'valibot';
import type { Address } from 'viem';
import { address } from '../../http/fields.ts';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from './family.ts';
import { findFriends } from './friends.ts';
import { searchPeople } from './names.ts';
import { typedName } from './person.ts';

export const lobbyFields = {
  search: v.optional(v.pipe(typedName, v.trim())),
  viewer: v.optional(
    v.pipe(address, v.description('With a `sort`, this player’s friends come first')),
  ),
};

/** Whether a contest has this number, or a creator whose name starts like this. */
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

/** A sorted list's cursor is how many rows have been read. Ask for one row to spare. */
export function toSortedPage<Row>(
  rows: Row[],
  { cursor = 0n, limit }: { cursor?: bigint; limit: number },
): { items: Row[]; next: bigint } {
  return { items: rows.slice(0, limit), next: rows.length > limit ? cursor + BigInt(limit) : 0n };
}
