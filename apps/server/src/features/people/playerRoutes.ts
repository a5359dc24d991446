import * as v from 'valibot';
import type { Address } from 'viem';
import { address, object, oneOf } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../db/database.ts';
import { findFamily, findOwners } from './family.ts';
import { findLinked } from './friends.ts';
import { findPeople, searchPeople } from './names.ts';
import { personSchema, typedName } from './person.ts';
import { readRecord, recordSchema } from './record.ts';

const PAGE = 100;

const peopleSchema = v.object({ items: v.array(personSchema) });
const source = oneOf('here', 'farcaster');

const addresses = v.pipe(
  v.string('must be addresses, with commas between'),
  v.transform((text) => text.split(',').filter((part) => part.trim())),
  v.array(address),
  v.maxLength(PAGE, `must be at most ${PAGE}`),
);

/** Whom a player follows, and where. A follow on Farcaster hides one made here. */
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
): Route[] {
  return [
    route({
      method: 'get',
      path: '/names',
      summary: `The names and pictures of up to ${PAGE} players, in the order asked`,
      input: object({ addresses }),
      answer: peopleSchema,
      handle: async (asked) => ({ items: await findPeople(db, asked.addresses) }),
    }),
    route({
      method: 'get',
      path: '/players',
      summary: 'Up to ten players whose name starts like this. A generated name must be whole',
      input: object({ name: typedName }),
      answer: peopleSchema,
      handle: async ({ name }) => ({ items: await searchPeople(db, name) }),
    }),
    route({
      method: 'get',
      path: '/players/:address',
      summary:
        'A player’s name, bests, newest games and trophies, and Daily streak, with those of their linked guests',
      input: object({
        address,
        viewer: v.optional(
          v.pipe(address, v.description('`followed` says where this player follows them')),
        ),
      }),
      answer: v.object({
        ...personSchema.entries,
        ...recordSchema.entries,
        accounts: v.array(address),
        streak: v.number(),
        followed: v.optional(source),
      }),
      async handle({ address: player, viewer }) {
        const accounts = await findFamily(db, [player]);
        const [[person], record, streaks, followed] = await Promise.all([
          findPeople(db, [player]),
          readRecord(db, accounts),
          Promise.all(accounts.slice(0, PAGE).map((account) => findStreak(db, account))),
          viewer && findFollowed(db, viewer),
        ]);
        return {
          ...person!,
          ...record,
          accounts,
          streak: Math.max(...streaks),
          followed: followed?.get(person!.owner),
        };
      },
    }),
    route({
      method: 'get',
      path: '/players/:address/friends',
      summary: `Those whom a player follows, ${PAGE} at a time`,
      input: object({
        address,
        cursor: v.optional(v.pipe(address, v.description('The `next` of the page before'))),
      }),
      answer: v.object({
        items: v.array(v.object({ ...personSchema.entries, followed: source })),
        next: v.optional(address),
      }),
      async handle({ address: player, cursor }) {
        const followed = await findFollowed(db, player);
        const rest = [...followed.keys()].filter((other) => !cursor || other >= cursor).sort();
        const people = await findPeople(db, rest.slice(0, PAGE));
        return {
          items: people.map((person) => ({ ...person, followed: followed.get(person.address)! })),
          next: rest[PAGE],
        };
      },
    }),
  ];
}
