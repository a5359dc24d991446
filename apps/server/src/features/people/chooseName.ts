import { eq, inArray, or } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { hasMark } from '../../db/marks.ts';
import { casters, profiles } from '../../db/schema/people.ts';
import { refusal } from '../../http/refusal.ts';
import { caselessOf, skeletonOf } from '../../nameKeys.ts';
import { findChosenNames } from './chosenNames.ts';
import { findNameFault, tidyName } from './nameRules.ts';
import { findPeople } from './names.ts';

const UNIQUE_VIOLATION = '23505';
const NO_NAME = { name: null, skeleton: null, caseless: null };

/** Frees a name that a guest chose, if its person has since come to go by another. */
async function freeIfUnused(db: Db, keys: { skeleton: string; caseless: string }): Promise<void> {
  const isAlike = or(eq(profiles.skeleton, keys.skeleton), eq(profiles.caseless, keys.caseless));
  for (const { address } of await db.select().from(profiles).where(isAlike)) {
    const { owner, name } = (await findPeople(db, [address]))[0]!;
    const chooser = (await findChosenNames(db, [owner])).get(owner)?.address;
    if (owner !== address && (chooser !== address || name.startsWith('@')))
      await db.update(profiles).set(NO_NAME).where(eq(profiles.address, address));
  }
}

/** Sets a person's name to what they typed. A blank one restores their generated name. */
export async function chooseName(db: Db, player: Address, typed: string): Promise<void> {
  const name = tidyName(typed);
  const family = await findFamily(db, [player]);
  const owner = family[0]!;
  const isTheirs = isOneOf(profiles.address, family);
  const chooser = (await findChosenNames(db, [owner])).get(owner)?.address;
  // A guest's key is easily stolen, so it cannot change what the wallet chose.
  if (player !== owner && chooser === owner) throw refusal('bad-request.name-of-guest');
  if (!typed.trim()) return void (await db.update(profiles).set(NO_NAME).where(isTheirs));

  for (const target of [owner, chooser ?? player])
    if (await hasMark(db, { kind: 'name', target })) throw refusal('hidden.name');
  const [person] = await findPeople(db, [player]);
  if (person!.name.startsWith('@')) throw refusal('bad-request.name-in-farcaster');
  const fault = findNameFault(name);
  if (fault) throw fault;

  const keys = { skeleton: skeletonOf(name), caseless: caselessOf(name) };
  const taken = refusal('name-taken');
  if (await db.$count(casters, inArray(casters.skeleton, Object.values(keys)))) throw taken;
  await freeIfUnused(db, keys);
  await db
    .transaction(async (tx) => {
      await tx.update(profiles).set(NO_NAME).where(isTheirs);
      await tx
        .update(profiles)
        .set({ name, ...keys })
        .where(eq(profiles.address, player));
    })
    .catch((error) => Promise.reject(error.cause?.code === UNIQUE_VIOLATION ? taken : error));
}
