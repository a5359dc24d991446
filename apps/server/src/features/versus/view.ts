// What is shown of a match. Every trio and every move that leaves the server is chosen here.
import type * as api from '@blokaz/api';
import { dealTable, matchReplay, playReplay, tableHash } from '@blokaz/engine';
import { eq, inArray } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { matches, tables, type MatchRow, type TableRow } from '../../db/schema/versus.ts';
import { groupBy } from '../../groupBy.ts';
import { refusal } from '../../http/refusal.ts';
import { hasBegun, isOver, movesOf, outcomeOf, TURN_MS } from './turns.ts';

/** A game, with its table and every other game on it. */
export interface Seated {
  game: MatchRow;
  table: TableRow;
  others: MatchRow[];
}

/** These games with their tables, in the order asked. */
export async function readAllSeated(db: Db, ids: string[]): Promise<Seated[]> {
  const ofGames = db.select({ id: matches.tableId }).from(matches).where(inArray(matches.id, ids));
  const rows = await db
    .select({ game: matches, table: tables })
    .from(tables)
    .innerJoin(matches, eq(matches.tableId, tables.id))
    .where(inArray(tables.id, ofGames));
  const byTable = groupBy(rows, ({ table }) => table.id);
  return ids.flatMap((id) => {
    const own = rows.find(({ game }) => game.id === id);
    const others =
      own &&
      byTable
        .get(own.table.id)!
        .filter((row) => row !== own)
        .map(({ game }) => game);
    return own ? { ...own, others: others! } : [];
  });
}

export async function readSeated(db: Db, id: string): Promise<Seated> {
  const [seated] = await readAllSeated(db, [id]);
  if (!seated) throw refusal('not-found.match');
  return seated;
}

const rivalsOf = ({ others }: Seated): MatchRow[] =>
  others
    .filter(hasBegun)
    .sort(
      (a, b) =>
        Number(a.hasLeft) - Number(b.hasLeft) || b.score - a.score || a.createdAt - b.createdAt,
    );

/** The game that this one races. Whoever opened a challenge races the best of those who have come. */
export function opponentOf(seated: Seated): MatchRow | undefined {
  const { opponentId } = seated.game;
  return opponentId ? seated.others.find(({ id }) => id === opponentId) : rivalsOf(seated)[0];
}

const canSeat = ({ seatsLeft, closesAt }: TableRow, now: number): boolean =>
  seatsLeft > 0 && now < closesAt;

export const toSide = (game: MatchRow): api.Side => ({
  player: game.player ?? undefined,
  program: game.program ?? undefined,
  rating: game.pool === 'challenge' ? undefined : Math.round(game.rating),
  score: game.score,
  isOver: isOver(game),
});

function describeTable(
  seated: Seated,
  now: number,
): Omit<api.MatchSummary, 'own' | 'opponent' | 'canJoin'> {
  const { game, table, others } = seated;
  const { ratingBefore: before, ratingAfter: after, ratedCount: count } = game;
  const isPublic = !canSeat(table, now) && [game, ...others].every(isOver);
  return {
    id: game.id,
    isRated: game.pool !== 'challenge',
    seedHash: tableHash(table.seed),
    seed: isPublic ? table.seed : undefined,
    closesAt: Math.floor(table.closesAt / 1000),
    hasLeft: game.hasLeft,
    outcome: outcomeOf(game, opponentOf(seated)),
    change:
      after === null
        ? undefined
        : { before: Math.round(before!), after: Math.round(after), count: count! },
  };
}

export function toSummary(seated: Seated, now: number): api.MatchSummary {
  const { game, table } = seated;
  const opponent = opponentOf(seated);
  const isRated = game.pool !== 'challenge';
  return {
    ...describeTable(seated, now),
    own: toSide(game),
    // A rated opponent's final score would tell a player in the middle of their match what to aim for.
    opponent: opponent && { ...toSide(opponent), ...(isRated && !isOver(game) && { score: 0 }) },
    canJoin: !isRated && canSeat(table, now),
  };
}

export function toMatch(seated: Seated, now: number): api.Match {
  const { game, table } = seated;
  const played = game.turns.length;
  const trios = dealTable(table.seed).slice(0, played + Number(game.dealtAt !== null));
  const opponent = opponentOf(seated);
  const shown = opponent ? movesOf(opponent).slice(0, played) : [];
  return {
    ...describeTable(seated, now),
    player: game.player!,
    trios,
    turns: movesOf(game),
    msLeft: game.dealtAt === null ? undefined : Math.max(0, game.dealtAt + TURN_MS - now),
    isOver: isOver(game),
    opponent: opponent && {
      ...toSide(opponent),
      turns: shown,
      score: isOver(game) ? opponent.score : playReplay(matchReplay(trios, shown)).score,
    },
    invitee: game.invitee ?? undefined,
    others: game.pool === 'challenge' ? rivalsOf(seated).map(toSide) : [],
  };
}
