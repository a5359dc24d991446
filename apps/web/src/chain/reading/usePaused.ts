import { isPaused, type LedgerName } from '@blokaz/sdk';
import { t } from '../../platform/words.ts';
import { useRead } from './useRead.ts';

export const PAUSED = t(
  'Blokaz is paused for now, so nothing new can start and no money can be paid in. Games under way and claims still work.',
);

/** Whether this contract is known to be paused. With no `ledger`, it reads nothing and returns false. */
export function usePaused(ledger: LedgerName | undefined): boolean {
  const enabled = ledger !== undefined;
  return (
    useRead(['paused', ledger], (blokaz) => isPaused(blokaz, ledger!), {
      isLive: true,
      watch: ['admin'],
      enabled,
    }).data === true
  );
}
