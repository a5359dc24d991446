import type { Tournament } from '@blokaz/sdk';
import { useEffect } from 'react';
import type { Address } from 'viem';
import { refresh } from '../../../chain/reading/queries.ts';
import { useBlokaz, useChainNow } from '../../../chain/reading/useRead.ts';
import { useErrands } from '../../../chain/sending/useErrand.ts';

/** Automatically opens the player's seat in each of these tournaments that is an Arena and has ended. */
export function useOpenSeats(tournaments: Tournament[], player: Address): void {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const now = useChainNow(10);
  const ended = tournaments.filter(
    ({ status, terms }) => terms.format === 'arena' && status === 'open' && now >= terms.endTime,
  );

  async function open(): Promise<void> {
    const { openOwnSeat } = await import('./ownSeat.ts');
    const results = await Promise.all(
      ended.map((tournament) => openOwnSeat(blokaz, errands, { tournament, player, now })),
    );
    if (results.includes(true)) await refresh();
  }
  // This runs on every render, but `tryNow` limits how often each Arena is tried.
  useEffect(() => {
    if (ended.length > 0) open().catch(() => undefined);
  });
}
