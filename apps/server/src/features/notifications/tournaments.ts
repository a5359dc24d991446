import { DAY, formatDuration } from '@blokaz/look';
import { tournamentStageOf, type Tournament } from '@blokaz/sdk';
import type { Speaker } from '@blokaz/words/node';
import { and, between, eq, gt, isNotNull, lte, or } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { isHidden, unnamed } from '../../db/marks.ts';
import { credits, parents, parts, tournaments } from '../../db/schema/indexer.ts';
import { findPaid } from '../tournaments/standings.ts';
import { findChannels } from './channels.ts';
import { tidy, withName, type Lead, type Span, type Teller } from './news.ts';

/**
 * How many seconds ahead to warn of a start or an end. For the end it is at most a quarter of the tournament's
 * length.
 */
const WARNING = { start: 300, end: 3600 };

type Seat = typeof parts.$inferSelect & { tournament: Tournament };

/** Writes a body around a tournament's name, or its number if it has none. */
function withTitle(
  speaker: Speaker,
  { id, terms }: Tournament,
  write: (title: string) => string,
): string {
  return tidy(terms.name)
    ? withName(speaker, terms.name, (name) => write(speaker.t('“{name}”', { name })))
    : write(speaker.t('Tournament {id}', { id: String(id) }));
}

async function findSeat(db: Db, id: string, player: Address): Promise<Seat | undefined> {
  const [row] = await db
    .select({ tournament: tournaments.state, part: parts })
    .from(parts)
    .innerJoin(tournaments, eq(tournaments.id, parts.tournamentId))
    .where(
      and(eq(parts.tournamentId, BigInt(id)), eq(parts.player, player), isNotNull(parts.joinedIn)),
    );
  if (!row) return undefined;
  const { part, tournament } = row;
  return {
    ...part,
    tournament: (await isHidden(db, tournament)) ? unnamed(tournament) : tournament,
  };
}

export async function findTournamentLeads(db: Db, { events, since, now }: Span): Promise<Lead[]> {
  const rows = await db
    .select()
    .from(tournaments)
    .where(
      or(
        between(tournaments.startTime, since + WARNING.start, now + WARNING.start),
        and(gt(tournaments.decidedAt, since), lte(tournaments.endTime, now + WARNING.end)),
      ),
    );
  const hasCome = (time: number): boolean => since < time && time <= now;
  const leads: Lead[] = [];
  for (const { id, status, state, startTime, endTime, decidedAt } of rows) {
    const isStarting = hasCome(startTime - WARNING.start);
    const isEnding = hasCome(endTime - Math.min(WARNING.end, (endTime - startTime) / 4));
    // After its end, a tournament with no referee is decided as soon as no game is open, or as soon as an Arena's
    // last seat is opened.
    const hasGameEnded = events.some(({ name, subject }) =>
      state.terms.turnSeconds
        ? subject === `tournament:${id}`
        : /^(ScoreSubmitted|GameEnded)$/.test(name),
    );
    const mayBeDecided = hasCome(endTime) || hasCome(decidedAt) || hasGameEnded;
    const isDecided = mayBeDecided && (state.canFinalize || status === 'settled');
    if (!isStarting && !isEnding && !isDecided) continue;
    const { prizes } = await findPaid(db, state);
    const entrants = await db
      .select({ player: parts.player, score: parts.score, parent: parents.parent })
      .from(parts)
      .leftJoin(parents, eq(parents.guest, parts.player))
      .where(and(eq(parts.tournamentId, id), isNotNull(parts.joinedIn)));
    for (const { player, score, parent } of entrants) {
      if (isStarting) leads.push({ topic: 'start', player, about: String(id) });
      if (isEnding) leads.push({ topic: 'end', player, about: String(id) });
      if (!isDecided || !prizes.has(score)) continue;
      for (const told of parent ? [parent, player] : [player])
        leads.push({ topic: 'prize', player: told, about: `${id}:${player}` });
    }
  }
  return leads;
}

export const tellStart: Teller = async (db, { player, about }, now) => {
  const { tournament } = (await findSeat(db, about, player)) ?? {};
  if (!tournament || tournamentStageOf(tournament, now) !== 'upcoming') return;
  const { startTime } = tournament.terms;
  return {
    key: `start:${about}`,
    word: (speaker) => ({
      title: speaker.t('Your tournament starts soon'),
      body: withTitle(speaker, tournament, (title) =>
        speaker.t('{title} starts in {time}.', {
          title,
          time: formatDuration(startTime - now, speaker.locale),
        }),
      ),
    }),
    path: `/t/${about}`,
    until: startTime,
  };
};

export const tellEnd: Teller = async (db, { player, about }, now) => {
  const seat = await findSeat(db, about, player);
  if (!seat || tournamentStageOf(seat.tournament, now) !== 'running') return;
  const { attempts, endTime } = seat.tournament.terms;
  const left = attempts - seat.attemptsUsed;
  if (left <= 0 || seat.tournament.terms.format === 'arena') return;
  return {
    key: `end:${about}`,
    word: (speaker) => ({
      title: speaker.t('Your tournament ends soon'),
      body: withTitle(speaker, seat.tournament, (title) =>
        speaker.t(
          '{title} ends in {time}, and you have {count, plural, one {# attempt} other {# attempts}} left.',
          { title, time: formatDuration(endTime - now, speaker.locale), count: left },
        ),
      ),
    }),
    path: `/t/${about}`,
    until: endTime,
  };
};

/**
 * Whether a seat has a prize to claim. Before the prize is awarded, that is so once the tournament is decided. After,
 * it is so while the winner has a credit in that token.
 */
async function isUnclaimed(
  db: Db,
  { tournament, player: winner, score, isAwarded }: Seat,
): Promise<boolean> {
  const { status, terms, canFinalize } = tournament;
  if (!(await findPaid(db, tournament)).prizes.has(score)) return false;
  if (!isAwarded) return canFinalize || status === 'settled';
  const isOwed = and(
    eq(credits.account, winner),
    eq(credits.ledger, 'BlokzGame'),
    eq(credits.token, terms.token),
    gt(credits.amount, 0n),
  );
  return (await db.$count(credits, isOwed)) > 0;
}

export const tellPrize: Teller = async (db, { player, about }, now) => {
  const [id, winner] = about.split(':') as [string, Address];
  const seat = await findSeat(db, id, winner);
  if (!seat || !(await isUnclaimed(db, seat))) return;
  const [link] = await db.select().from(parents).where(eq(parents.guest, winner));
  // A linked guest is notified only if its parent has no channel.
  const isParentTold = link && (await findChannels(db, link.parent)).length > 0;
  if (player !== (isParentTold ? link.parent : winner)) return;
  return {
    key: `prize:${about}`,
    word: (speaker) => ({
      title: speaker.t('A prize is waiting'),
      body: withTitle(speaker, seat.tournament, (title) =>
        isParentTold
          ? speaker.t('Your guest won a prize in {title}. Open Blokaz to claim it.', { title })
          : speaker.t('You won a prize in {title}. Open Blokaz to claim it.', { title }),
      ),
    }),
    path: '/claims',
    until: now + 7 * DAY,
  };
};
