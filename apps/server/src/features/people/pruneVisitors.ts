import { DAY } from '@blokaz/look';
import { and, eq, isNull, lt, notExists } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { dailyTries } from '../../db/schema/daily.ts';
import { duels, games, parents, parts } from '../../db/schema/indexer.ts';
import { profiles } from '../../db/schema/people.ts';
import { matches } from '../../db/schema/versus.ts';
import type { Index } from '../../indexer/follow.ts';
import { now } from '../../services.ts';
import type { PersonalData } from '../feature.ts';
import { forgetAccount } from './data.ts';

/** Twice a session's life. Anyone who played in the second half had to sign in again. */
const KEEP_SECONDS = 180 * DAY;
const PER_CHORE = 1000;

/** Forgets the accounts that signed in once, long ago, and have no name, Daily, match, link or game on the chain. */
export async function pruneVisitors(db: Db, index: Index, others: PersonalData): Promise<void> {
  // An index that is being rebuilt would make players look like visitors.
  if (!index.status().isLive) return;
  const traces = [
    dailyTries.player,
    games.player,
    matches.player,
    parts.player,
    duels.creator,
    duels.opponent,
    parents.guest,
    parents.parent,
  ];
  const visitors = await db
    .select({ address: profiles.address })
    .from(profiles)
    .where(
      and(
        lt(profiles.onlySignIn, now() - KEEP_SECONDS),
        isNull(profiles.name),
        isNull(profiles.fid),
        ...traces.map((column) =>
          notExists(db.select({ column }).from(column.table).where(eq(column, profiles.address))),
        ),
      ),
    )
    .limit(PER_CHORE);
  for (const { address } of visitors)
    await db.transaction((tx) => forgetAccount(tx, address, others));
}
