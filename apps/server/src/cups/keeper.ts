// Settles tournaments and opens weekly rounds, unasked. It does only what anyone may, and the sponsor pays.
import { and, desc, eq, gt, lte, notInArray, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Index } from '../chain/follow.ts';
import type { Db } from '../db/database.ts';
import { tournaments } from '../db/schema/chain.ts';
import type { People } from '../people/context.ts';
import type { Duty } from '../sponsor/parcel.ts';
import type { Sponsor } from '../sponsor/sponsor.ts';

const MOST_AT_ONCE = 5;
/** After a refusal, such as a pause or a spent budget, a tournament is left alone for this many seconds. */
const REST_SECONDS = 60;
/** A series is left for its organiser to reopen once this many rounds in a row have had no contest. */
const EMPTY_ROUNDS = 3;

async function findDuties(
  db: Db,
  now: number,
  resting: bigint[],
  minEntry: bigint,
): Promise<Duty[]> {
  const round = alias(tournaments, 'round');
  const lately = db
    .select({ players: round.playerCount })
    .from(round)
    .where(eq(round.firstId, tournaments.firstId))
    .orderBy(desc(round.id))
    .limit(EMPTY_ROUNDS);
  const isAlive = sql`(select count(*) < ${EMPTY_ROUNDS} or max(player_count) > 1 from ${lately} as lately)`;
  const mayRepeat = and(lte(tournaments.repeatsAt, now), isAlive)!;
  // One with no money and no contest has nothing to settle.
  const mayFinalize = and(
    eq(tournaments.canFinalize, true),
    or(gt(tournaments.worth, 0n), gt(tournaments.playerCount, 1)),
  )!;
  const rows = await db
    .select({
      state: tournaments.state,
      worth: tournaments.worth,
      isDecided: mayFinalize.mapWith(Boolean),
    })
    .from(tournaments)
    .where(and(or(mayFinalize, mayRepeat), notInArray(tournaments.id, resting)))
    .orderBy(desc(tournaments.worth))
    .limit(MOST_AT_ONCE);
  return rows.map(({ state: { id, pagesLeft }, worth, isDecided }) => ({
    functionName: isDecided ? 'finalizeTournament' : 'repeatTournament',
    tournamentId: id,
    step: isDecided ? pagesLeft : 0,
    isPaid: worth >= minEntry,
  }));
}

/** Every instance runs one, and the sponsor sends each duty once. Returns the function that stops it. */
export function startKeeper(
  { db, settings, log }: People,
  index: Index,
  sponsor: Sponsor,
): () => Promise<void> {
  const restingUntil = new Map<bigint, number>();

  async function round(now: number): Promise<void> {
    for (const [id, until] of restingUntil) if (until <= now) restingUntil.delete(id);
    for (const duty of await findDuties(
      db,
      now,
      [...restingUntil.keys()],
      settings.limits.minEntry,
    ))
      await sponsor.keep(duty).catch((err) => {
        restingUntil.set(duty.tournamentId, now + REST_SECONDS);
        log.info({ err, ...duty }, 'The keeper has put off a duty');
      });
  }

  let last = Promise.resolve();
  let isQueued = false;
  // Rounds go one at a time, and all the blocks that come during one share the next.
  const unsubscribe = index.subscribe(({ isLive }) => {
    if (!isLive || isQueued) return;
    isQueued = true;
    last = last
      .then(() => ((isQueued = false), round(index.status().time)))
      .catch((err) => log.warn({ err }, 'The keeper had a fault'));
  });
  return () => (unsubscribe(), last);
}
