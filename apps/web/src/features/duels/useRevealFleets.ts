import type { Duel } from '@blokaz/sdk';
import { useEffect } from 'react';
import { refresh } from '../../chain/reading/queries.ts';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { useErrands } from '../../chain/sending/useErrand.ts';
import { useNow } from '../../platform/ui/useNow.ts';

/** Automatically reveals each fleet on this device that has won one of these duels. */
export function useRevealFleets(duels: Duel[]): void {
  const blokaz = useBlokaz();
  const errands = useErrands();
  // Render every ten seconds, so that the effect below retries a failed reveal.
  useNow(10);
  const won = duels.filter(({ status }) => status === 'won');

  async function reveal(): Promise<void> {
    const { revealFleet } = await import('./revealFleet.ts');
    const results = await Promise.all(won.map((duel) => revealFleet(blokaz, errands, duel)));
    if (results.includes(true)) await refresh();
  }
  // This runs on every render, but `tryNow` limits how often each duel is tried.
  useEffect(() => {
    if (won.length > 0) reveal().catch(() => undefined);
  });
}
