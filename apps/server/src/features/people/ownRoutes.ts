import * as api from '@blokaz/api';
import { eq } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { profiles } from '../../db/schema/people.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { chooseName } from './chooseName.ts';
import { follow, unfollow } from './friends.ts';
import { findLanguages, noteLanguages, requireLanguages } from './language.ts';
import { findPeople } from './names.ts';

/** What a signed-in player changes about themselves. */
export const ownRoutes = (db: Db): Handler[] => [
  handle(api.updateMe, async ({ name, isProgram, ...languages }, { player }) => {
    requireLanguages(languages);
    await db.insert(profiles).values({ address: player }).onConflictDoNothing();
    if (name !== undefined) await chooseName(db, player, name);
    if (isProgram !== undefined)
      await db.update(profiles).set({ isProgram }).where(eq(profiles.address, player));
    await noteLanguages(db, player, languages);
    return { ...(await findPeople(db, [player]))[0]!, ...(await findLanguages(db, player)) };
  }),
  handle(api.follow, (asked, { player }) => follow(db, player, asked.address).then(() => ({}))),
  handle(api.unfollow, (asked, { player }) => unfollow(db, player, asked.address).then(() => ({}))),
];
