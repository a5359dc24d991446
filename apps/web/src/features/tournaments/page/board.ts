// A page of a tournament's standings, from the index or else from the chain.
import {
  getStandings,
  getTournament,
  TOURNAMENT_LIMITS,
  type Blokaz,
  type Standing,
  type Tournament,
} from '@blokaz/sdk';
import type { Address } from 'viem';
import { fromIndex } from '../../../chain/reading/indexed.ts';

export const PAGE_ROWS = 25;

export interface Board {
  standings: Standing[];
  own?: Standing;
  hasScore: boolean;
  /** The score in the last paid place, or 0 while that place is free. */
  lastPaid: number;
  /** The index's, which is newer than what the page last read from the chain. */
  indexed?: Tournament;
}

export async function readBoard(
  blokaz: Blokaz,
  id: bigint,
  page: number,
  player?: Address,
): Promise<Board> {
  const cursor = page * PAGE_ROWS;
  const query = { player, cursor, limit: PAGE_ROWS };
  const indexed = await fromIndex<Tournament & Board>(blokaz, `tournaments/${id}`, query);
  if (indexed) return { ...indexed, indexed };
  const [tournament, all] = await Promise.all([
    getTournament(blokaz, id),
    getStandings(blokaz, id),
  ]);
  const places = (tournament?.terms.prizeShares ?? TOURNAMENT_LIMITS.usualShares).length;
  return {
    standings: all.slice(cursor, cursor + PAGE_ROWS),
    own: all.find((row) => row.player === player),
    hasScore: Boolean(all[0]?.score),
    lastPaid: all[places - 1]?.score ?? 0,
  };
}

/** Enough of the scores for the SDK to tell whether anyone has won. */
export const scoresOf = ({ hasScore }: Board): number[] => [Number(hasScore)];
