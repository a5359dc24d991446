import { getSponsorTerms, type Entry, type SponsorTerms } from '@blokaz/sdk';
import { useBlokaz, useRead } from '../network/useRead.ts';
import { usePlayer } from '../player/player.ts';
import { usesSponsor } from './payer.ts';

export interface Sponsorship extends Partial<SponsorTerms> {
  /** The sponsor pays the player's network fees for now. */
  pays: boolean;
  isLoading: boolean;
}

/** What the sponsor would do for the player in a contest, or in free play. */
export function useSponsor(entry?: Entry): Sponsorship {
  const [blokaz, player] = [useBlokaz(), usePlayer()];
  const enabled = player !== undefined && usesSponsor(blokaz, player);
  const { data } = useRead(
    ['sponsor', player, entry],
    () => getSponsorTerms(blokaz, { player: player!, entry }),
    { enabled, isLive: true },
  );
  const terms = enabled ? data : undefined;
  return { ...terms, pays: terms !== undefined && !terms.refusal, isLoading: enabled && !terms };
}
