import { WEEK_SECONDS, weekOf } from '@blokaz/api';
import { and, eq, gte, inArray, isNotNull, lt } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { isOneOf } from '../../db/family.ts';
import { signedGames } from '../../db/schema/classic.ts';
import { bests, games } from '../../db/schema/indexer.ts';
import { tieBreakOf } from '../../indexer/weeks.ts';
import { findFollowers } from '../people/friends.ts';
import { nameOf } from './nameOf.ts';
import { idsIn, withName, type Lead, type Span, type Teller } from './news.ts';

type Best = typeof bests.$inferSelect;

/** The player's followers who were ahead of them on the week's board until this score. */
async function findPassed(db: Db, best: Best, searchedTo: bigint): Promise<Address[]> {
  const { week, player, score, tieBreak } = best;
  const followers = await findFollowers(db, player);
  if (followers.length === 0) return [];
  const behind = await db
    .select()
    .from(bests)
    .where(
      and(
        eq(bests.week, week),
        isOneOf(bests.player, followers),
        lt(bests.score, score),
        lt(bests.tieBreak, tieBreak),
      ),
    );
  const played = await db
    .select()
    .from(games)
    .where(
      and(
        eq(games.player, player),
        gte(games.updatedAt, week * WEEK_SECONDS),
        eq(games.tournamentId, 0n),
        isNotNull(games.scoredIn),
      ),
    );
  const wasBehind = (other: Best): boolean =>
    played.some(({ id, score, scoredIn, updatedAt }) =>
      tieBreakOf(updatedAt, id) < other.tieBreak
        ? score >= other.score
        : scoredIn! < searchedTo && score > other.score,
    );
  return behind.filter((other) => !wasBehind(other)).map((other) => other.player);
}

export async function findBoardLeads(db: Db, { events, from, to, now }: Span): Promise<Lead[]> {
  const signed = await db
    .select({ id: signedGames.id })
    .from(signedGames)
    .where(and(gte(signedGames.scoredIn, from), lt(signedGames.scoredIn, to)));
  const scored = [
    ...idsIn(
      events.filter(({ name }) => name === 'ScoreSubmitted'),
      'game',
    ),
    ...signed.map(({ id }) => id),
  ];
  if (scored.length === 0) return [];
  const risen = await db
    .select({ best: bests })
    .from(games)
    .innerJoin(bests, and(eq(bests.player, games.player), eq(bests.gameId, games.id)))
    .where(and(inArray(games.id, scored), eq(bests.week, weekOf(now))));
  const leads: Lead[] = [];
  for (const { best } of risen)
    for (const player of await findPassed(db, best, from))
      leads.push({ topic: 'passed', player, about: best.player });
  return leads;
}

export const tellPassed: Teller = async (db, { player, about }, now) => {
  const week = weekOf(now);
  const friend = about as Address;
  const rows = await db
    .select()
    .from(bests)
    .where(and(eq(bests.week, week), inArray(bests.player, [player, friend])));
  const [own, theirs] = [player, friend].map((who) => rows.find((row) => row.player === who));
  if (!own || !theirs || theirs.score <= own.score) return;
  const friendsName = await nameOf(db, friend);
  return {
    key: `passed:${own.gameId}:${friend}`,
    word: (speaker) => ({
      title: speaker.t('A friend has passed you'),
      body: withName(speaker, friendsName, (name) =>
        speaker.t(
          '{name} has {theirs, number} on this week’s board, and you have {yours, number}.',
          { name, theirs: theirs.score, yours: own.score },
        ),
      ),
    }),
    path: '/leaderboard',
    until: (week + 1) * WEEK_SECONDS,
  };
};
