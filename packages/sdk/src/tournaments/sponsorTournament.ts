import type { Address } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE } from '../send/signFirst.ts';
import { paying, permitting } from '../tokens/paying.ts';
import { getSeat, type Seat } from './getSeat.ts';
import { requireTournament } from './getTournament.ts';
import type { Terms } from './tournament.ts';

interface Gift {
  tournamentId: bigint;
  amount: bigint;
}

const sponsoredFrom = ({ paid, joined }: Seat, entryFee: bigint): bigint =>
  paid - (joined ? entryFee : 0n);

/** `before` is what this account had sponsored already. */
type Sponsoring = Gift & Pick<Terms, 'token' | 'entryFee'> & { before: bigint };

function stepOf(blokaz: Blokaz, player: Address, gift: Sponsoring, permit = NO_SIGNATURE): Step {
  const { tournamentId, amount, entryFee, before } = gift;
  async function isDone(chain: Blokaz): Promise<boolean> {
    const added = sponsoredFrom(await getSeat(chain, { tournamentId, player }), entryFee) - before;
    return added > 0n && added >= amount;
  }
  return call(gameContract(blokaz), 'sponsorTournament', [tournamentId, amount, permit], isDone);
}

export const sponsoring: Action<Sponsoring> = {
  name: 'sponsorTournament',
  canHappenTwice: true,
  plan: (blokaz, from, gift) => paying({ ...gift, from }, stepOf(blokaz, from, gift)),
  planSigned: (blokaz, from, gift) =>
    permitting({ ...gift, from }, (permit) => stepOf(blokaz, from, gift, permit)),
};

/** Adds to the prizes. Each call adds again, unless an identical call is still unresolved: then it follows that one. */
export function sponsorTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, amount, ...options }: Gift & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, sponsoring, { tournamentId, amount }, options, async () => {
    const [{ terms }, seat] = await Promise.all([
      requireTournament(blokaz, tournamentId),
      getSeat(blokaz, { tournamentId, player: wallet.account.address }),
    ]);
    const { token, entryFee } = terms;
    return { token, entryFee, before: sponsoredFrom(seat, entryFee) };
  });
}
