import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useRead } from '../../../chain/reading/useRead.ts';

export const LEDGERS = { BlokzGame: 'Tournaments', BlokzDuel: 'Duels' } as const;
export const STATUS_SECONDS = 5;

export type Status = api.AnswerOf<typeof api.getStatus>;
export type Purse = Status['ledgers'][number]['tokens'][number];

export function useStatus(): UseQueryResult<Status> {
  return useRead(['status'], (blokaz) => callServer(blokaz, api.getStatus, {}), {
    refetchInterval: STATUS_SECONDS * 1000,
  });
}
