import * as api from '@blokaz/api';
import {
  getCurrentEpoch,
  getLeaderboard,
  getWeeklyBest,
  readIndexOrChain,
  type Blokaz,
  type LeaderboardEntry,
} from '@blokaz/sdk';
import type { Address } from 'viem';

/** A person's best of a week. The chain knows more than its score only within the top 50. */
export interface Own extends Partial<LeaderboardEntry> {
  score: number;
  rank?: number;
  percentile?: number;
  playerCount?: number;
}

/** @param accounts The person's. The index knows the others from the first. */
export function readOwn(blokaz: Blokaz, epoch: bigint, accounts: Address[]): Promise<Own | null> {
  return readIndexOrChain(blokaz, {
    route: api.getWeekRow,
    input: { week: epoch, player: accounts[0]! },
    fromIndex: ({ row, playerCount }) => row && { ...row, playerCount },
    async fromChain(): Promise<Own | null> {
      const [top, ...bests] = await Promise.all([
        getLeaderboard(blokaz, epoch),
        ...accounts.map((player) => getWeeklyBest(blokaz, { epoch, player })),
      ]);
      const score = Math.max(...bests);
      const place = top.findIndex(({ player }) => accounts.includes(player));
      if (place >= 0) return { ...top[place]!, rank: place + 1 };
      return score > 0 ? { score } : null;
    },
  });
}

export async function readWeeksBest(blokaz: Blokaz, player: Address): Promise<number> {
  return (await readOwn(blokaz, await getCurrentEpoch(blokaz), [player]))?.score ?? 0;
}
