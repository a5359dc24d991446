import { generateName, prefixesOfName, type Person } from '@blokaz/look';
import { and, between, desc, eq, inArray, like, ne, or, sql } from 'drizzle-orm';
import { zeroAddress, type Address } from 'viem';
import { prefixOf } from '../../db/columns.ts';
import type { Db } from '../../db/database.ts';
import { findOwners, isOneOf } from '../../db/family.ts';
import { bests, duels, parts } from '../../db/schema/indexer.ts';
import { marks, type Mark } from '../../db/schema/moderation.ts';
import { casters, profiles } from '../../db/schema/people.ts';
import { caselessOf } from '../../nameKeys.ts';
import { findChosenNames } from './chosenNames.ts';

const MOST_FOUND = 10;

/** How each of these players is shown: by their Farcaster username, the name that they chose, or a generated one. */
export async function findPeople(db: Db, players: Address[]): Promise<Person[]> {
  const owners = await findOwners(db, players);
  const rows = await db
    .select()
    .from(profiles)
    .leftJoin(casters, eq(casters.fid, profiles.fid))
    .where(isOneOf(profiles.address, [...players, ...owners]));
  const chosen = await findChosenNames(db, owners);
  const choosers = [...chosen.values()].map(({ address }) => address);
  const known = new Map(rows.map((row) => [row.profiles.address, row]));
  // A Farcaster name or picture is hidden on all of its account's addresses.
  const fids = rows.flatMap((row) => row.profiles.fid ?? []);
  const marked = await db
    .select({ kind: marks.kind, target: marks.target, fid: profiles.fid })
    .from(marks)
    .leftJoin(profiles, eq(profiles.address, marks.target))
    .where(
      or(
        isOneOf(marks.target, [...owners, ...choosers]),
        and(ne(marks.kind, 'organiser'), inArray(profiles.fid, fids)),
      ),
    );
  return players.map((address, index) => {
    const owner = owners[index]!;
    const { profiles: profile, casters: caster } = known.get(owner) ?? {};
    const has = (wanted: Mark['kind']): boolean =>
      marked.some(
        ({ kind, target, fid }) =>
          kind === wanted &&
          (target === owner ||
            (kind === 'name' && target === chosen.get(owner)?.address) ||
            (kind !== 'organiser' && fid && fid === profile?.fid)),
      );
    const own = caster?.username ? `@${caster.username}` : chosen.get(owner)?.name;
    return {
      address,
      owner,
      name: own && !has('name') ? own : generateName(owner),
      picture: has('picture') ? undefined : (caster?.picture ?? undefined),
      ...(has('organiser') && { isVerified: true }),
      isProgram: known.get(address)?.profiles.isProgram || has('program'),
    };
  });
}

async function findByGeneratedName(db: Db, typed: string): Promise<{ address: Address }[]> {
  const range = prefixesOfName(typed);
  if (!range) return [];
  // Someone who has played need never have signed in.
  const columns = [profiles.address, bests.player, parts.player, duels.creator, duels.opponent];
  const found = columns.map((address) =>
    db
      .selectDistinct({ address })
      .from(address.table)
      .where(between(prefixOf(address), ...range))
      .limit(MOST_FOUND),
  );
  return (await Promise.all(found)).flat().filter(({ address }) => address !== zeroAddress);
}

/** The players whose name starts with `typed`, shortest first. */
export async function searchPeople(db: Db, typed: string): Promise<Person[]> {
  // The key holds only letters, marks and digits, so it cannot contain LIKE's wildcards.
  const key = caselessOf(typed);
  if (!key) return [];
  const named = await db
    .select({ address: profiles.address })
    .from(profiles)
    .where(like(profiles.caseless, `${key}%`))
    .orderBy(sql`${profiles.caseless} using ~<~`)
    .limit(MOST_FOUND);
  const accounts = db
    .select({ fid: casters.fid })
    .from(casters)
    .where(like(casters.skeleton, `${key}%`))
    .orderBy(sql`${casters.skeleton} using ~<~`)
    .limit(MOST_FOUND)
    .as('accounts');
  // For a Farcaster account with several addresses, use the one that it last signed in with.
  const casting = await db
    .selectDistinctOn([profiles.fid], { address: profiles.address })
    .from(profiles)
    .innerJoin(accounts, eq(accounts.fid, profiles.fid))
    .orderBy(profiles.fid, desc(profiles.tiedAt));
  const generated = await findByGeneratedName(db, typed.normalize('NFKC').replace('@', ''));
  const accountsFound = [...casting, ...named, ...generated].map(({ address }) => address);
  const found = new Set(await findOwners(db, accountsFound));
  return (await findPeople(db, [...found]))
    .filter(({ name }) => caselessOf(name).startsWith(key))
    .sort((a, b) => caselessOf(a.name).length - caselessOf(b.name).length)
    .slice(0, MOST_FOUND);
}
