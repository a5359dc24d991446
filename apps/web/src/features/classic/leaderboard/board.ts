import * as api from '@blokaz/api';
import {
  callServer,
  getLeaderboard,
  listIndexOrChain,
  type Blokaz,
  type LeaderboardEntry,
  type Page,
} from '@blokaz/sdk';
import type { Address } from 'viem';

const ROWS_A_PAGE = 50;

/** Only rows from the index have a `percentile`, which is the share of other players ranked lower. */
export type Row = LeaderboardEntry & { rank: number; percentile?: number };

/** Filters for the leaderboard. They work only with a server. */
export interface Filter {
  friendsOf?: Address;
  around?: Address;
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
  if (filter.friendsOf || filter.around || filter.programs === false)
    return callServer(blokaz, api.getWeek, { ...input, cursor });
  return listIndexOrChain(blokaz, cursor, {
    route: api.getWeek,
    input,
    fromChain: async () => ({ items: await readTop(blokaz, epoch), next: 0n }),
  });
}
