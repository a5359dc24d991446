import { eq } from 'drizzle-orm';
import * as v from 'valibot';
import { address, flag, object } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Db } from '../../db/database.ts';
import { profiles } from '../../db/schema/people.ts';
import { chooseName } from './chooseName.ts';
import { follow, unfollow } from './friends.ts';
import { findPeople } from './names.ts';
import { personSchema, typedName } from './person.ts';

/** What a signed-in player changes about themselves. */
export const ownRoutes = (db: Db): Route[] => [
  route({
    method: 'put',
    path: '/me',
    summary:
      'Chooses your name, or declares you a program. An empty name gives the generated one back',
    input: object({ name: v.optional(typedName), isProgram: v.optional(flag) }),
    answer: personSchema,
    needsSignIn: true,
    perMinute: 120,
    async handle({ name, isProgram }, { player }) {
      await db.insert(profiles).values({ address: player }).onConflictDoNothing();
      if (name !== undefined) await chooseName(db, player, name);
      if (isProgram !== undefined)
        await db.update(profiles).set({ isProgram }).where(eq(profiles.address, player));
      return (await findPeople(db, [player]))[0]!;
    },
  }),
  route({
    method: 'post',
    path: '/me/follows',
    summary: 'Follows a player',
    input: object({ address }),
    answer: v.object({}),
    needsSignIn: true,
    handle: (asked, { player }) => follow(db, player, asked.address).then(() => ({})),
  }),
  route({
    method: 'delete',
    path: '/me/follows/:address',
    summary: 'Ends a follow that was made here',
    input: object({ address }),
    answer: v.object({}),
    needsSignIn: true,
    handle: (asked, { player }) => unfollow(db, player, asked.address).then(() => ({})),
  }),
];
