import type { Tournament } from '@blokaz/sdk';
import { useEffect } from 'react';
import type { Address } from 'viem';
import { refresh } from '../../../chain/reading/queries.ts';
import { useBlokaz, useChainNow } from '../../../chain/reading/useRead.ts';
import { useErrands } from '../../../chain/sending/useErrand.ts';

/** Opens, unasked, the player's seat in each of these tournaments that is an Arena and has ended. */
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
  // Each is tried at most once in a while, however often this runs.
  useEffect(() => {
    if (ended.length > 0) open().catch(() => undefined);
  });
}
