import type { Duel } from '@blokaz/sdk';
import { useEffect } from 'react';
import { refresh } from '../../chain/reading/queries.ts';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { useErrands } from '../../chain/sending/useErrand.ts';
import { useNow } from '../../platform/ui/useNow.ts';

/** Reveals, unasked, each fleet on this device that has won one of these duels. */
export function useRevealFleets(duels: Duel[]): void {
  const blokaz = useBlokaz();
  const errands = useErrands();
  // A render every few seconds brings another try, if the last one failed.
  useNow(10);
  const won = duels.filter(({ status }) => status === 'won');

  async function reveal(): Promise<void> {
    const { revealFleet } = await import('./revealFleet.ts');
    const results = await Promise.all(won.map((duel) => revealFleet(blokaz, errands, duel)));
    if (results.includes(true)) await refresh();
  }
  // Each is tried at most once in a while, however often this runs.
  useEffect(() => {
    if (won.length > 0) reveal().catch(() => undefined);
  });
}
