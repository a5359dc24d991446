// Builds each player's row in a tournament from their own events and games only, so that a score costs no more to
// index in a large tournament than in a small one.
import { and, asc, eq, inArray } from 'drizzle-orm';
import type { Address } from 'viem';
import { forBatches } from '../db/batches.ts';
import type { Db } from '../db/database.ts';
import { games, parts, type ChainEvent } from '../db/schema/indexer.ts';
import { groupBy } from '../groupBy.ts';

type Part = typeof parts.$inferSelect;

export const partOf = (tournamentId: unknown, player: unknown): string =>
  `part:${tournamentId}:${player}`;

/** @param played Oldest first. As in the contract, the earlier of two equal games is the best. */
function describe(
  events: ChainEvent[],
  played: { id: bigint; score: number }[],
): Omit<Part, 'tournamentId' | 'player'> {
  const find = (name: string): ChainEvent | undefined =>
    events.find((event) => event.name === name);
  const best = (find('ScoreStruck') ? [] : played).reduce(
    (most, game) => (game.score > most.score ? game : most),
    { id: 0n, score: 0 },
  );
  return {
    joinedIn: find('TournamentLeft') ? null : (find('TournamentJoined')?.id ?? null),
    score: best.score,
    gameId: best.id,
    attemptsUsed: played.length,
    isAwarded: Boolean(find('PrizeAwarded')),
  };
}

/** Call it once the step's games are saved. */
export async function saveParts(
  tx: Db,
  subjects: string[],
  histories: Map<string, ChainEvent[]>,
): Promise<void> {
  for (const [id, own] of groupBy(subjects, (subject) => subject.split(':')[1]!)) {
    const tournamentId = BigInt(id);
    const everyone = own.map((subject) => subject.split(':')[2] as Address);
    await forBatches(everyone, async (players) => {
      const played = await tx
        .select({ id: games.id, player: games.player, score: games.score })
        .from(games)
        .where(and(inArray(games.player, players), eq(games.tournamentId, tournamentId)))
        .orderBy(asc(games.id));
      const gamesOf = groupBy(played, ({ player }) => player);
      const rows = players.flatMap((player) => {
        const events = histories.get(partOf(id, player));
        return events
          ? { tournamentId, player, ...describe(events, gamesOf.get(player) ?? []) }
          : [];
      });
      await tx
        .delete(parts)
        .where(and(eq(parts.tournamentId, tournamentId), inArray(parts.player, players)));
      if (rows.length > 0) await tx.insert(parts).values(rows);
    });
  }
}
