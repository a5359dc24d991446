import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { isOneOf } from '../../db/family.ts';
import { parents } from '../../db/schema/indexer.ts';
import { profiles } from '../../db/schema/people.ts';

export interface ChosenName {
  name: string;
  /** The account that chose it. */
  address: Address;
}

/** The name that each of these people chose: their wallet's, or else one that they chose as a guest. */
export async function findChosenNames(
  db: Db,
  owners: Address[],
): Promise<Map<Address, ChosenName>> {
  const columns = { name: sql<string>`${profiles.name}`, address: profiles.address };
  const hasName = isNotNull(profiles.name);
  const [ofGuests, ofOwners] = await Promise.all([
    db
      .select({ ...columns, owner: parents.parent })
      .from(parents)
      .innerJoin(profiles, eq(profiles.address, parents.guest))
      .where(and(hasName, isOneOf(parents.parent, owners)))
      .orderBy(profiles.address),
    db
      .select({ ...columns, owner: profiles.address })
      .from(profiles)
      .where(and(hasName, isOneOf(profiles.address, owners))),
  ]);
  // A later entry replaces an earlier one.
  return new Map([...ofGuests, ...ofOwners].map(({ owner, ...chosen }) => [owner, chosen]));
}
