import { askServer } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Address, Hex } from 'viem';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';

/** The selector of `upgradeToAndCall`. */
const UPGRADE = '0x4f1ef286';

export interface Call {
  to: Address;
  data: Hex;
}

export interface Queued extends Record<'id' | 'salt' | 'predecessor', Hex> {
  calls: Call[];
  readyAt: number;
  stage: 'queued' | 'ready' | 'done' | 'cancelled';
}

export const isWaiting = ({ stage }: Queued): boolean => stage === 'queued' || stage === 'ready';

export const isUpgrade = ({ calls }: Queued): boolean =>
  calls.some(({ data }) => data.startsWith(UPGRADE));

/** What the timelock holds, from the server's index. */
export function useProposals(): UseQueryResult<Queued[]> {
  return useRead(
    ['proposals'],
    async (blokaz) => (await askServer<{ items: Queued[] }>(blokaz, 'proposals')).items,
    { enabled: Boolean(useBlokaz().server), isLive: true, watch: ['admin:timelock'] },
  );
}
