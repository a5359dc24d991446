import * as api from '@blokaz/api';
import { desc } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { isOneOf } from '../../db/family.ts';
import { bests, games, trophies } from '../../db/schema/indexer.ts';

const NEWEST = 10;

/** These accounts' best scores, games and trophies, newest first. It reads no other player's rows. */
export async function readRecord(
  db: Db,
  accounts: Address[],
): Promise<
  Pick<api.AnswerOf<typeof api.getPlayer>, 'best' | 'weeks' | 'games' | 'trophies' | 'trophyCount'>
> {
  const { id, tournamentId, status, score, moveCount, updatedAt } = games;
  const [scores, played, won] = await Promise.all([
    db
      .select({ week: bests.week, score: bests.score, gameId: bests.gameId })
      .from(bests)
      .where(isOneOf(bests.player, accounts)),
    // Ordered by `updatedAt` first. With `id` alone, Postgres might scan back through every player's games.
    db
      .select({ id, tournamentId, status, score, moveCount, updatedAt })
      .from(games)
      .where(isOneOf(games.player, accounts))
      .orderBy(desc(updatedAt), desc(id))
      .limit(NEWEST),
    db
      .select({ id: trophies.id, kind: trophies.kind, contest: trophies.contest })
      .from(trophies)
      .where(isOneOf(trophies.winner, accounts)),
  ]);
  const rising = scores.sort((a, b) => a.score - b.score);
  const weeks = [...new Map(rising.map((row) => [row.week, row])).values()];
  return {
    best: rising.at(-1) ?? null,
    weeks: weeks.sort((a, b) => b.week - a.week).slice(0, NEWEST),
    games: played,
    trophies: won.sort((a, b) => Number(b.id - a.id)).slice(0, NEWEST),
    trophyCount: won.length,
  };
}
