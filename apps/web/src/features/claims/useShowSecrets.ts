import type { Duel, Tournament } from '@blokaz/sdk';
import { useEffect } from 'react';
import type { Address } from 'viem';
import { refresh } from '../../chain/reading/queries.ts';
import { useBlokaz, useChainNow } from '../../chain/reading/useRead.ts';
import { useErrands } from '../../chain/sending/useErrand.ts';

interface Stakes {
  duels?: Duel[];
  /** Those that the player is in. */
  tournaments?: Tournament[];
  player?: Address;
}

/** Reveals the fleets that have won these duels, and opens the player's seats in these Arenas, as far as this device can. */
export function useShowSecrets({ duels = [], tournaments = [], player }: Stakes): void {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const now = useChainNow(10);
  const won = duels.filter(({ status }) => status === 'won');
  const ended = tournaments.filter(
    ({ status, terms }) => terms.format === 'arena' && status === 'open' && now >= terms.endTime,
  );

  async function show(): Promise<void> {
    const { revealFleet, openOwnSeat } = await import('./secrets.ts');
    const results = await Promise.all([
      ...won.map((duel) => revealFleet(blokaz, errands, duel)),
      ...ended.map((tournament) =>
        openOwnSeat(blokaz, errands, { tournament, player: player!, now }),
      ),
    ]);
    if (results.includes(true)) await refresh();
  }
  // The driver does each at most once in a while, however often this runs.
  useEffect(() => {
    if (won.length + ended.length > 0) show().catch(() => undefined);
  });
}
