import * as api from '@blokaz/api';
import type { Measure } from '@blokaz/engine';
import {
  callServer,
  getLeaderboard,
  getWeeklyBest,
  listIndexOrChain,
  readIndexOrChain,
  type Blokaz,
  type LeaderboardEntry,
  type Page,
} from '@blokaz/sdk';
import type { Address } from 'viem';

const ROWS_A_PAGE = 50;

/** Only rows from the index have a `review` and a `percentile`, which is the share of other players ranked lower. */
export type Row = LeaderboardEntry & { rank: number; percentile?: number; review?: Measure | null };

/** Filters for the leaderboard. They work only with a server. */
export interface Filter {
  friendsOf?: Address;
  programs?: false;
}

async function readTop(blokaz: Blokaz, epoch: bigint): Promise<Row[]> {
  return (await getLeaderboard(blokaz, epoch)).map((entry, index) => ({
    ...entry,
    rank: index + 1,
  }));
}

/** Everybody's rows from the index, or else the contract's top 50. */
export function readBoard(
  blokaz: Blokaz,
  epoch: bigint,
  filter: Filter,
  cursor: bigint,
): Promise<Page<Row>> {
  const input = { ...filter, week: epoch, limit: ROWS_A_PAGE };
  if (filter.friendsOf || filter.programs === false)
    return callServer(blokaz, api.getWeek, { ...input, cursor });
  return listIndexOrChain(blokaz, cursor, {
    route: api.getWeek,
    input,
    fromChain: async () => ({ items: await readTop(blokaz, epoch), next: 0n }),
  });
}

/** A player's best of a week. The chain knows its rank only within the top 50. */
export type Own = Pick<Row, 'score'> & Partial<Row> & { playerCount?: number };

export function readOwn(blokaz: Blokaz, epoch: bigint, player: Address): Promise<Own | null> {
  return readIndexOrChain(blokaz, {
    route: api.getWeekRow,
    input: { week: epoch, player },
    fromIndex: ({ row, playerCount }) => row && { ...row, playerCount },
    async fromChain(): Promise<Own | null> {
      const [score, top] = await Promise.all([
        getWeeklyBest(blokaz, { epoch, player }),
        readTop(blokaz, epoch),
      ]);
      return score > 0 ? { score, ...top.find((row) => row.player === player) } : null;
    },
  });
}
