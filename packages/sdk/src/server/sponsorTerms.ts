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
  /** Why it would not pay for this player now, if it would not. */
  refusal?: ServerRefusal;
  /** Missing if there is no sponsor, or it did not answer. */
  relayers?: Relayers;
  /** The gas that its daily share for free tournaments and duels buys at today's price. */
  contestGas?: number;
  /** The tournament's organiser pays for this. */
  isPrepaid?: boolean;
}

interface Question {
  player: Address;
  entry?: Entry;
  /** It collects money. */
  isUpkeep?: true;
  /** It buys fuel, and so repays the sponsor. */
  repays?: true;
}

/** What the sponsor would do for a player: in free play, or in a contest if one is named. A failure is a `refusal` too. */
export function getSponsorTerms(
  blokaz: Blokaz,
  { entry, ...rest }: Question,
): Promise<SponsorTerms> {
  return callSponsor(blokaz, api.getSponsorTerms, { ...rest, ...entry }).then(
    ({ refusal, ...terms }) => ({ ...terms, refusal: refusal && new ServerRefusal(refusal) }),
    (refusal: ServerRefusal) => ({ refusal }),
  );
}
