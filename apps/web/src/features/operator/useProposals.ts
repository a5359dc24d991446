import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useBlokaz, useRead } from '../../chain/reading/useRead.ts';

/** The selector of `upgradeToAndCall`. */
const UPGRADE = '0x4f1ef286';

export type Queued = api.AnswerOf<typeof api.listProposals>['items'][number];
export type Call = Queued['calls'][number];

export const isWaiting = ({ stage }: Queued): boolean => stage === 'queued' || stage === 'ready';

export const isUpgrade = ({ calls }: Queued): boolean =>
  calls.some(({ data }) => data.startsWith(UPGRADE));

/** What the timelock holds, from the server's index. */
export function useProposals(): UseQueryResult<Queued[]> {
  return useRead(
    ['proposals'],
    async (blokaz) => (await callServer(blokaz, api.listProposals, {})).items,
    { enabled: Boolean(useBlokaz().server), isLive: true, watch: ['admin:timelock'] },
  );
}
