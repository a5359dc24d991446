import type { Address } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import type { ServerRefusal } from '../errors.ts';
import { askSponsor, toRefusal, type Refused } from './askServer.ts';

/** A tournament, a duel, or the stake of a duel that is yet to be made. */
export type Entry =
  { tournamentId: bigint } | { duelId: bigint } | { token: Address; stake: bigint };

export interface SponsorTerms {
  /** Why it would not pay for this player now, if it would not. */
  refusal?: ServerRefusal;
  /** It has set aside, or will on entry, all the fees that the contest can take. */
  carries: boolean;
}

function ask(...request: Parameters<typeof askSponsor>): Promise<SponsorTerms> {
  return askSponsor<{ carries: boolean; refusal?: Refused }>(...request).then(
    ({ carries, refusal }) => ({ carries, refusal: refusal && toRefusal(refusal) }),
    (refusal: ServerRefusal) => ({ carries: false, refusal }),
  );
}

/**
 * What the sponsor would do for a player: in free play, in a contest if one is named, or with
 * `isUpkeep` for a claim. A failure is a `refusal` too.
 */
export function getSponsorTerms(
  blokaz: Blokaz,
  { entry, ...rest }: { player: Address; entry?: Entry; isUpkeep?: true },
): Promise<SponsorTerms> {
  return ask(blokaz, 'sponsor', { query: { ...rest, ...entry } });
}

/** Has the sponsor set aside the fees of a seat that its player took with a transaction of their own. */
export function reserveFees(
  blokaz: Blokaz,
  { player, entry }: { player: Address; entry: Entry },
): Promise<SponsorTerms> {
  return ask(blokaz, 'reserves', { body: { player, ...entry } });
}
