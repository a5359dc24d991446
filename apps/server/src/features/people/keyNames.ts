import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { profiles } from '../../db/schema/people.ts';
import { caselessOf, skeletonOf } from '../../nameKeys.ts';

/**
 * Gives keys to the names that have none, as a migration leaves them when the rules for keys change. If two names
 * have become look-alikes, both stay: the later one's keys end in its address, and a search still finds it.
 */
export async function keyNames(db: Db): Promise<void> {
  const isUnkeyed = and(isNotNull(profiles.name), isNull(profiles.caseless));
  for (const { address, name } of await db
    .select()
    .from(profiles)
    .where(isUnkeyed)
    .orderBy(profiles.address)) {
    const setKeys = (ending: string): Promise<unknown> =>
      db
        .update(profiles)
        .set({ skeleton: skeletonOf(name!) + ending, caseless: caselessOf(name!) + ending })
        .where(and(eq(profiles.address, address), isUnkeyed));
    await setKeys('').catch(() => setKeys(` ${address}`));
  }
}
