import { readContract } from 'viem/actions';
import type { Blokaz } from './blokaz.ts';
import { ledgerContract, type LedgerName } from './tokens/getTokens.ts';

/** Whether a ledger is paused. A pause stops new ranked games, tournaments, duels and deposits, and nothing else. */
export function isPaused(blokaz: Blokaz, ledger: LedgerName): Promise<boolean> {
  return readContract(blokaz.client, { ...ledgerContract(blokaz, ledger), functionName: 'paused' });
}
