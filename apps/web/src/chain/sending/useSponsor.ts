import { getSponsorTerms, type SponsorTerms } from '@blokaz/sdk';
import { useBlokaz, useRead } from '../reading/useRead.ts';
import { usePlayer } from '../wallets/player.ts';
import { usesSponsor, type Business } from './payer.ts';

interface Sponsorship extends SponsorTerms {
  /** The sponsor pays the player's network fees for now. */
  pays: boolean;
  isLoading: boolean;
}

/** The sponsor's terms for this player and this kind of call. The default is free play. */
export function useSponsor(business: Business = {}, isWanted = true): Sponsorship {
  const blokaz = useBlokaz();
  const player = usePlayer();
  const isUsed = player !== undefined && usesSponsor(blokaz, player);
  // A player who pays their own fees still needs the terms, to repay what the server spends on their seat.
  const enabled = isWanted && (isUsed || Boolean(player && blokaz.server && business.repays));
  const { data } = useRead(
    ['sponsor', player, business],
    () => getSponsorTerms(blokaz, { player: player!, ...business }),
    { enabled, isLive: true },
  );
  const terms = enabled ? data : undefined;
  const pays = isUsed && terms !== undefined && !terms.refusal;
  return { ...terms, pays, isLoading: enabled && !terms };
}
