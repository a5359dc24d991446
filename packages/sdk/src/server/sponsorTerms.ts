import * as api from '@blokaz/api';
import type { Address } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { ServerRefusal } from '../errors.ts';
import { callSponsor } from './callSponsor.ts';

/** A tournament, or a duel. */
export type Entry = { tournamentId: bigint } | { duelId: bigint };

/** The server's two accounts, which a purchase of fuel can repay. */
export interface Relayers {
  sponsor: Address;
  sealer: Address;
}

export interface SponsorTerms {
  /** Set if the sponsor would not pay for this player at the moment, and says why. */
  refusal?: ServerRefusal;
  /** Missing if there is no sponsor, or it did not answer. */
  relayers?: Relayers;
  /** How much gas the sponsor's daily budget for free tournaments and duels buys at the current gas price. */
  contestGas?: number;
  /** The tournament's organiser has prepaid the network fees. */
  isPrepaid?: boolean;
}

interface Question {
  player: Address;
  entry?: Entry;
  /** The call settles a contest or collects money. */
  isUpkeep?: true;
  /** The call buys fuel, and so repays the sponsor. */
  repays?: true;
}

/**
 * Asks whether the sponsor would pay a player's fees: in free play, or in the contest that `entry` names. It does
 * not throw: a failed request is returned as a `refusal` too.
 */
export function getSponsorTerms(
  blokaz: Blokaz,
  { entry, ...rest }: Question,
): Promise<SponsorTerms> {
  return callSponsor(blokaz, api.getSponsorTerms, { ...rest, ...entry }).then(
    ({ refusal, ...terms }) => ({ ...terms, refusal: refusal && new ServerRefusal(refusal) }),
    (refusal: ServerRefusal) => ({ refusal }),
  );
}
