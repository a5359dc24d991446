import * as api from '@blokaz/api';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, findOwners } from '../../db/family.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { findLinked } from './friends.ts';
import { findPeople, searchPeople } from './names.ts';
import { readRecord } from './record.ts';

const PAGE = 100;

/** Whom a player follows, and where. Someone followed in both places is listed as `farcaster`. */
async function findFollowed(db: Db, player: Address): Promise<Map<Address, 'here' | 'farcaster'>> {
  const family = await findFamily(db, [player]);
  const linked = await findLinked(db, family, 'out');
  const followed = new Map<Address, 'here' | 'farcaster'>();
  for (const where of ['here', 'farcaster'] as const)
    for (const owner of await findOwners(db, linked[where])) followed.set(owner, where);
  followed.delete(family[0]!);
  return followed;
}

/** What anyone may read about players. */
export function playerRoutes(
  db: Db,
  findStreak: (db: Db, player: Address) => Promise<number>,
): Handler[] {
  return [
    handle(api.getNames, async (asked) => ({ items: await findPeople(db, asked.addresses) })),
    handle(api.searchPlayers, async ({ name }) => ({ items: await searchPeople(db, name) })),
    handle(api.getPlayer, async ({ address: player, viewer }) => {
      const accounts = await findFamily(db, [player]);
      const [[person], record, streak, followed] = await Promise.all([
        findPeople(db, [player]),
        readRecord(db, accounts),
        findStreak(db, player),
        viewer && findFollowed(db, viewer),
      ]);
      return {
        ...person!,
        ...record,
        accounts,
        streak,
        followed: followed?.get(person!.owner),
      };
    }),
    handle(api.listFriends, async ({ address: player, cursor }) => {
      const followed = await findFollowed(db, player);
      const rest = [...followed.keys()].filter((other) => !cursor || other >= cursor).sort();
      const people = await findPeople(db, rest.slice(0, PAGE));
      return {
        items: people.map((person) => ({ ...person, followed: followed.get(person.address)! })),
        next: rest[PAGE],
      };
    }),
  ];
}
