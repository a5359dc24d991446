// A page of a tournament's standings, from the index or else from the chain.
import * as api from '@blokaz/api';
import {
  getStandings,
  getTournament,
  readIndexOrChain,
  TOURNAMENT_LIMITS,
  type Blokaz,
  type Standing,
  type Tournament,
} from '@blokaz/sdk';
import type { Address } from 'viem';

export const PAGE_ROWS = 25;

export interface Board {
  standings: Standing[];
  own?: Standing;
  hasScore: boolean;
  /** The score in the last paid place, or 0 while that place is free. */
  lastPaid: number;
  /** The index's copy of the tournament, which is newer than what the page last read from the chain. */
  indexed?: Tournament;
}

async function readFromChain(
  blokaz: Blokaz,
  id: bigint,
  cursor: number,
  player?: Address,
): Promise<Board> {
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

export function readBoard(
  blokaz: Blokaz,
  id: bigint,
  page: number,
  player?: Address,
): Promise<Board> {
  const cursor = page * PAGE_ROWS;
  return readIndexOrChain(blokaz, {
    route: api.getTournament,
    input: { id, player, cursor, limit: PAGE_ROWS },
    fromIndex: (indexed) => ({ ...indexed, indexed }),
    fromChain: () => readFromChain(blokaz, id, cursor, player),
  });
}

/** A stand-in list of scores, which is enough for the SDK to tell whether anyone has scored. */
export const scoresOf = ({ hasScore }: Board): number[] => [Number(hasScore)];
