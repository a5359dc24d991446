import {
  quotePrepayment,
  sponsoredGasOf,
  type BlokazError,
  type Prepayment,
  type Terms,
} from '@blokaz/sdk';
import { useRead } from '../../chain/reading/useRead.ts';
import { asProblem, QUOTE_MS } from '../../chain/seats/useFuelling.ts';
import { useSponsor } from '../../chain/sending/useSponsor.ts';
import { useSession } from '../../chain/wallets/player.ts';

export interface Prepaying {
  /** The tournament is free, and there is a sponsor to send its players' moves. */
  isOffered: boolean;
  /** When full, the tournament would need more gas than the sponsor's daily budget for free contests. */
  isNeeded: boolean;
  isLoading: boolean;
  prepayment?: Prepayment;
  problem?: BlokazError;
}

/** What it would cost an organiser to pay a tournament's network fees. */
export function usePrepayment(terms: Terms | undefined): Prepaying {
  const isFree = terms?.entryFee === 0n;
  const kind = useSession().player?.kind;
  const { relayers, contestGas, pays, isLoading } = useSponsor({ repays: true }, isFree);
  const gas = isFree ? sponsoredGasOf(terms) : undefined;
  const isOffered = gas !== undefined && relayers !== undefined;
  const isRelayed = pays && kind !== 'minipay';
  const { data } = useRead(
    ['prepayment', terms?.token, gas, relayers, isRelayed],
    (blokaz) =>
      quotePrepayment(blokaz, { terms: terms!, relayers: relayers!, isRelayed }).then(
        (prepayment) => ({ prepayment }),
        asProblem,
      ),
    { enabled: isOffered, refetchInterval: QUOTE_MS },
  );
  const isNeeded = isOffered && gas.entries + gas.play > contestGas!;
  return { ...(isOffered && data), isOffered, isNeeded, isLoading };
}
