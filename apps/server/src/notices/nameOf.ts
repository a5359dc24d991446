import { eq } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../db/database.ts';
import { casters, profiles } from '../db/schema/people.ts';
import { tidy } from './news.ts';

export async function nameOf(db: Db, player: Address): Promise<string> {
  const [found] = await db
    .select({ name: profiles.name, username: casters.username })
    .from(profiles)
    .leftJoin(casters, eq(casters.fid, profiles.fid))
    .where(eq(profiles.address, player));
  return tidy(found?.username ?? found?.name ?? 'A player');
}
