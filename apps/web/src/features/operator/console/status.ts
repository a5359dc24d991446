import { askServer, type LedgerName, type Token } from '@blokaz/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Address } from 'viem';
import { useRead } from '../../../chain/reading/useRead.ts';

export const LEDGERS = { BlokzGame: 'Tournaments', BlokzDuel: 'Duels' } as const;
export const STATUS_SECONDS = 5;

/** Amounts are whole numbers in text. */
export interface Purse extends Token, Record<'held' | 'revenue' | 'weeklyPool', string> {
  owedToPlayers: string | null;
}

/** What the console uses of `GET /status`. */
export interface Status {
  ledgers: { name: LedgerName; tokens: Purse[] }[];
  fuel: Record<'stock' | 'available', string> & {
    address: Address;
    tokens: (Token & Record<'held' | 'owed', string> & { price: string | null })[];
  };
  lag: number;
  sponsor?: { address: Address; balance: string; budget: string };
  problems: { key: string; text: string }[];
}

export function useStatus(): UseQueryResult<Status> {
  return useRead(['status'], (blokaz) => askServer<Status>(blokaz, 'status'), {
    refetchInterval: STATUS_SECONDS * 1000,
  });
}
