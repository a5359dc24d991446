import { getSponsorTerms, type SponsorTerms } from '@blokaz/sdk';
import { useBlokaz, useRead } from '../reading/useRead.ts';
import { usePlayer } from '../wallets/player.ts';
import { usesSponsor, type Business } from './payer.ts';

interface Sponsorship extends SponsorTerms {
  /** The sponsor pays the player's network fees for now. */
  pays: boolean;
  isLoading: boolean;
}

/** What the sponsor would do for the player in this business, or in free play. */
export function useSponsor(business: Business = {}, isWanted = true): Sponsorship {
  const blokaz = useBlokaz();
  const player = usePlayer();
  const isUsed = player !== undefined && usesSponsor(blokaz, player);
  // One who sends their own calls still pays for what the server does for their seat.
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
