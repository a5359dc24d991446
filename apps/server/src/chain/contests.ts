// Tournaments and duels are copied from the contracts' views, which also change as time passes.
import * as sdk from '@blokaz/sdk';
import { and, between, count, eq, inArray, or, type Column, type SQL } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../db/database.ts';
import { duels, games, parts, tournaments, type ChainEvent } from '../db/schema/chain.ts';

/** Saves what was read, and gives the players whose pages should look again. */
export type Save = (tx: Db) => Promise<Address[]>;

/** The subjects with a start or a deadline between two times, in either order. */
export async function findTimed(db: Db, times: [number, number]): Promise<string[]> {
  const [from, to] = [Math.min(...times), Math.max(...times)];
  if (from === to) return [];
  /** Whether the second that is this long after a column's has come, or gone again. */
  const passes = (column: Column, after: number): SQL =>
    between(column, from + 1 - after, to - after);
  const { startTime, endTime } = tournaments;
  const isDue = or(
    passes(startTime, 0),
    passes(endTime, 0),
    passes(endTime, sdk.TOURNAMENT_LIMITS.grace + 1),
  );
  // The view moves the deadline of a duel that is lost on time.
  const isLate = or(passes(duels.deadline, 1), passes(duels.deadline, 1 - sdk.DUEL_LIMITS.window));
  const [due, late] = await Promise.all([
    db
      .select({ id: tournaments.id })
      .from(tournaments)
      .where(and(eq(tournaments.status, 'open'), isDue)),
    db
      .select({ id: duels.id })
      .from(duels)
      .where(and(inArray(duels.status, ['open', 'playing', 'won']), isLate)),
  ]);
  return [...due.map(({ id }) => `tournament:${id}`), ...late.map(({ id }) => `duel:${id}`)];
}

/** What an entrant's own options hang on. A lone one may leave. */
const footingOf = (found: sdk.Tournament | null | undefined): string =>
  [found?.status, found?.canFinalize, found?.playerCount === 1].join();

export async function readTournament(
  views: sdk.Blokaz,
  id: bigint,
  events: ChainEvent[],
): Promise<Save> {
  const [state, standings] = await Promise.all([
    sdk.getTournament(views, id),
    sdk.getStandings(views, id),
  ]);
  const named = events
    .filter(({ name }) => /^Tournament(Created|Joined|Sponsored)$/.test(name))
    .map(({ args }) => (args.creator ?? args.player ?? args.sponsor) as Address);
  const players = [...new Set([...standings.map(({ player }) => player), ...named])];

  return async (tx) => {
    const [before] = await tx.delete(tournaments).where(eq(tournaments.id, id)).returning();
    await tx.delete(parts).where(eq(parts.tournamentId, id));
    if (!state) return players;
    const { startTime, endTime } = state.terms;
    await tx.insert(tournaments).values({ id, status: state.status, startTime, endTime, state });
    if (players.length === 0) return [];
    const started = await tx
      .select({ player: games.player, count: count() })
      .from(games)
      .where(and(inArray(games.player, players), eq(games.tournamentId, id)))
      .groupBy(games.player);
    const attempts = new Map(started.map((row) => [row.player, row.count]));
    await tx.insert(parts).values(
      players.map((player, row) => ({
        ...{ tournamentId: id, player, attemptsUsed: attempts.get(player) ?? 0 },
        ...(standings[row] && { row, standing: standings[row] }),
      })),
    );
    return footingOf(before?.state) === footingOf(state) ? [] : players;
  };
}

export async function readDuel(views: sdk.Blokaz, id: bigint): Promise<Save> {
  const state = await sdk.getDuel(views, id);
  return async (tx) => {
    await tx.delete(duels).where(eq(duels.id, id));
    if (!state) return [];
    const [{ player: creator }, { player: opponent }] = state.sides;
    await tx
      .insert(duels)
      .values({ id, status: state.status, creator, opponent, deadline: state.deadline, state });
    return [creator, opponent];
  };
}
