// Finds the tournaments that need settling, scoring or a next round, and plans the keeper's call for each.
import {
  decidedAt,
  gameAbi,
  isVoid,
  planScoring,
  TOURNAMENT_LIMITS,
  type Tournament,
  type Turn,
} from '@blokaz/sdk';
import {
  and,
  desc,
  eq,
  exists,
  gt,
  inArray,
  isNotNull,
  lte,
  notInArray,
  or,
  sql,
} from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { encodeFunctionData } from 'viem';
import type { Db } from '../db/database.ts';
import { parts, tournaments } from '../db/schema/indexer.ts';
import { charges } from '../db/schema/sponsor.ts';
import type { ArenaContext } from '../features/tournaments/arena/context.ts';
import { findSealedTurns } from '../features/tournaments/arena/sealed.ts';
import { isFree, isOfHouse } from '../features/tournaments/houseCup.ts';
import type { Services } from '../services.ts';
import type { KeeperCall } from '../sponsor/request.ts';
import { DOLLAR } from '../worth.ts';

const MOST_AT_ONCE = 5;
/**
 * The keeper stops opening a series' rounds after this many in a row with fewer than two players. Its organiser can
 * still open the next. An operator's own series goes on, since a new site needs it most while nobody comes.
 */
const EMPTY_ROUNDS = 3;
const LAST_CALL_SECONDS = 3600;

type Kind = 'finalize' | 'repeat' | 'score';

export interface Need {
  kind: Kind;
  tournament: Tournament;
  /** Its prize pool, in 18 decimals. */
  worth: bigint;
}

/** The tournaments that need this kind of call, largest prize pool first, except those in `resting`. */
export async function findNeeds(
  { db, settings }: Services,
  kind: Kind,
  now: number,
  resting: bigint[],
): Promise<Need[]> {
  const round = alias(tournaments, 'round');
  const lately = db
    .select({ players: round.playerCount })
    .from(round)
    .where(eq(round.firstId, tournaments.firstId))
    .orderBy(desc(round.id))
    .limit(EMPTY_ROUNDS);
  const isAlive = sql`(select count(*) < ${EMPTY_ROUNDS} or max(player_count) > 1 from ${lately} as lately)`;
  const hasMoney = gt(tournaments.worth, 0n);
  const isContest = gt(tournaments.playerCount, 1);
  const isArena = isNotNull(tournaments.turnSeconds);
  // Once somebody has paid to open one seat of an Arena with no prize, the keeper opens the rest.
  const scored = and(eq(parts.tournamentId, tournaments.id), gt(parts.score, 0));
  const hasScore = exists(db.select().from(parts).where(scored));
  const isNeeded = {
    // The keeper does not settle an Arena with no prize. Anyone who wants that can pay for it.
    finalize: and(
      eq(tournaments.canFinalize, true),
      or(hasMoney, and(isContest, sql`not ${isArena}`)),
    ),
    repeat: and(
      lte(tournaments.repeatsAt, now),
      or(isAlive, isOfHouse(settings)),
      settings.noPaidContests === 'everywhere' ? isFree : undefined,
    ),
    score: and(
      isArena,
      isContest,
      eq(tournaments.status, 'open'),
      eq(tournaments.canFinalize, false),
      lte(tournaments.endTime, now),
      // Only Arenas played through this server, since the charges for their seats are what pays for scoring.
      inArray(
        tournaments.id,
        db.select({ id: charges.contestId }).from(charges).where(eq(charges.kind, 'arena')),
      ),
      or(hasMoney, hasScore),
    ),
  }[kind];
  const rows = await db
    .select({ tournament: tournaments.state, worth: tournaments.worth })
    .from(tournaments)
    .where(and(isNeeded, notInArray(tournaments.id, resting)))
    .orderBy(desc(tournaments.worth))
    .limit(MOST_AT_ONCE);
  return rows.map((row) => ({ ...row, kind }));
}

export async function hasArenaToSeal(db: Db, now: number): Promise<boolean> {
  const isAhead = and(isNotNull(tournaments.turnSeconds), gt(tournaments.endTime, now));
  return (await db.$count(tournaments, and(isAhead, eq(tournaments.status, 'open')))) > 0;
}

/**
 * The turns to open now. A seat that already has a score is not opened again until the server has all its turns, or
 * each turn that arrived late would cost the sponsor another transaction. In the last hour before the Arena is
 * decided, every known turn is opened, since a rival may have opened only part of a seat to keep its score low.
 */
async function findTurnsToOpen(
  { db, index }: ArenaContext,
  tournament: Tournament,
): Promise<Turn[]> {
  const tournamentId = tournament.id;
  const seals = await findSealedTurns(db, tournamentId);
  if (index.status().time > decidedAt(tournament) - LAST_CALL_SECONDS)
    return seals.flatMap(({ turn }) => turn ?? []);
  const scored = await db
    .select({ player: parts.player })
    .from(parts)
    .where(and(eq(parts.tournamentId, tournamentId), gt(parts.score, 0)));
  const incomplete = new Set(seals.filter(({ turn }) => !turn).map(({ player }) => player));
  const waiting = new Set(scored.map(({ player }) => player).filter((one) => incomplete.has(one)));
  return seals.flatMap(({ player, turn }) => (turn && !waiting.has(player) ? turn : []));
}

/**
 * The keeper's next call for a tournament. Undefined if it can do nothing yet, as when an Arena has a seat that only
 * its player can open.
 */
export async function planKeeperCall(
  context: ArenaContext,
  { kind, tournament, worth }: Need,
): Promise<KeeperCall | undefined> {
  const { chain, findArena } = context;
  const { id, pagesLeft } = tournament;
  const share = worth >= DOLLAR ? 'upkeep' : 'free';
  // An Arena is not finalized while a turn is left to open, however long the server has been away.
  if (kind !== 'repeat' && tournament.terms.format === 'arena' && !isVoid(tournament)) {
    const step = await planScoring(
      chain,
      await findArena(id),
      await findTurnsToOpen(context, tournament),
    );
    const hasSmallPrize = share === 'free' && worth > 0n;
    if (step)
      return {
        to: step.to,
        data: step.data,
        share: hasSmallPrize ? 'charged' : share,
        tank: { id },
      };
  }
  if (kind === 'score') return undefined;
  const functionName = kind === 'repeat' ? 'repeatTournament' : 'finalizeTournament';
  const isPaged = kind === 'finalize' && pagesLeft > 1;
  return {
    to: chain.addresses.BlokzGame,
    data: encodeFunctionData({ abi: gameAbi, functionName, args: [id] }),
    share,
    step: kind === 'finalize' ? pagesLeft : 0,
    // If someone else's call is mined first, this one settles the next page, which may need more gas than an estimate
    // gave.
    gas: isPaged ? TOURNAMENT_LIMITS.pageGas : undefined,
  };
}
