import type { Measure } from '@blokaz/engine';
import type { Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { getTournament } from './getTournament.ts';
import { splitPrizes } from './rules.ts';
import { isVoid } from './stage.ts';

/** How many entrants the contract returns per call. */
const PAGE = 500;

export interface Standing {
  player: Address;
  /** From 1. Tied players have the same place. */
  place: number;
  score: number;
  /** The game that made the score, or 0. */
  gameId: bigint;
  /** What the player won, or would win if the tournament ended now. */
  prize: bigint;
  /** The coach's grade for that game. Only the server's standings have it, once the game is reviewed. */
  review?: Measure | null;
}

/** Every entrant, best first. More than 500 entrants take a second round of reads. */
export async function getStandings(blokaz: Blokaz, tournamentId: bigint): Promise<Standing[]> {
  const readPage = (page: number): Promise<readonly Omit<Standing, 'place' | 'prize'>[]> =>
    readContract(blokaz.client, {
      ...gameContract(blokaz),
      functionName: 'getEntrants',
      args: [tournamentId, BigInt(page * PAGE)],
    });
  const [tournament, first] = await Promise.all([getTournament(blokaz, tournamentId), readPage(0)]);
  if (!tournament) return [];
  const { playerCount, prizePool, terms } = tournament;
  const rest = await Promise.all(
    Array.from({ length: Math.ceil(playerCount / PAGE) - 1 }, (_, index) => readPage(index + 1)),
  );
  // If a player leaves between two reads, another entrant moves into their row and may be read twice.
  const byPlayer = new Map([first, ...rest].flat().map((row) => [row.player, row]));
  const rows = [...byPlayer.values()].sort((a, b) => b.score - a.score);
  const scores = rows.map(({ score }) => score);
  const prizes = splitPrizes(isVoid(tournament) ? 0n : prizePool, scores, terms.prizeShares);
  return rows.map((row, index) => ({
    ...row,
    place: scores.indexOf(row.score) + 1,
    prize: prizes[index]!,
  }));
}
