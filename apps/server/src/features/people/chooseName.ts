import { ADJECTIVES, ANIMALS } from '@blokaz/look';
import { eq, inArray, or } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { findFamily, isOneOf } from '../../db/family.ts';
import { hasMark } from '../../db/marks.ts';
import { casters, profiles } from '../../db/schema/people.ts';
import { Refusal, refusal } from '../../http/refusal.ts';
import { caselessOf, skeletonOf } from '../../nameKeys.ts';
import { findChosenNames } from './chosenNames.ts';
import { findPeople } from './names.ts';

const LENGTH = { least: 2, most: 20 };
const UNIQUE_VIOLATION = '23505';
const NO_NAME = { name: null, skeleton: null, caseless: null };

const anyOf = (words: string[]): string => `(${words.map(skeletonOf).join('|')})`;
const GENERATED = new RegExp(`^${anyOf(ADJECTIVES)}${anyOf(ANIMALS)}.{0,5}$`, 'u');
/**
 * Names that nobody may choose: the app's own words for players, anything with "Blokaz", and what looks like an
 * address.
 */
const RESERVED = new RegExp(
  `^${anyOf(['You', 'Guest', 'Anyone', 'Computer', 'Program'])}$|${skeletonOf('Blokaz')}|^ox[\\dola-f]{4}`,
);
/** Scripts with many look-alike letters. A name may use only one of them. */
const ALIKE = [
  /\p{sc=Latin}/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Greek}/u,
  /\p{sc=Armenian}/u,
  /\p{sc=Cherokee}/u,
  /\p{sc=Lisu}/u,
];

function findFault(name: string): Refusal | undefined {
  const { length } = [...new Intl.Segmenter().segment(name)];
  const keys = [skeletonOf(name), caselessOf(name)];
  if (/[\p{C}\p{DI}]/u.test(name)) return refusal('bad-request.name-invisible');
  if (length < LENGTH.least || length > LENGTH.most)
    return refusal('bad-request.name-length', LENGTH);
  if (/[^\p{L}\p{Mn}\p{Mc}\p{Nd} _.'’·・-]/u.test(name)) return refusal('bad-request.name-signs');
  if (!/\p{L}/u.test(name) || keys.includes('')) return refusal('bad-request.name-no-letter');
  if (/\p{M}{4}|(^|[^\p{L}\p{M}])\p{M}/u.test(name)) return refusal('bad-request.name-marks');
  if (ALIKE.filter((script) => script.test(name)).length > 1)
    return refusal('bad-request.name-mixed');
  if (keys.some((key) => GENERATED.test(key))) return refusal('bad-request.name-generated');
  if (keys.some((key) => RESERVED.test(key))) return refusal('bad-request.name-reserved');
}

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
  const name = typed
    .normalize('NFKC')
    .replace(/[\p{Zs}\t\r\n]+/gu, ' ')
    .replace(/^ ?@? ?| $/g, '');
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
  const fault = findFault(name);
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
