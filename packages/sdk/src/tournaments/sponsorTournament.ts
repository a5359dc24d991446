import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { paying } from '../tokens/paying.ts';
import { send } from '../send/send.ts';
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
export const sponsoring: Action<Gift & Pick<Terms, 'token' | 'entryFee'> & { before: bigint }> = {
  name: 'sponsorTournament',
  canHappenTwice: true,
  plan(blokaz, from, { tournamentId, amount, token, entryFee, before }) {
    async function isDone(chain: Blokaz): Promise<boolean> {
      const added =
        sponsoredFrom(await getSeat(chain, { tournamentId, player: from }), entryFee) - before;
      return added > 0n && added >= amount;
    }
    const sponsor = call(gameContract(blokaz), 'sponsorTournament', [tournamentId, amount], isDone);
    return paying({ from, token, amount }, sponsor);
  },
};

/** Adds to the prizes. Each call adds again, unless the end of the last is not known yet. */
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
