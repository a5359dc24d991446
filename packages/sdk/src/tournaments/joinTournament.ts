import { RULES_VERSION } from '@blokaz/engine';
import type { Address, Hex, LocalAccount } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import {
  authorization,
  encodeKey,
  readTopUp,
  withFuel,
  withoutGrant,
  type Funding,
} from '../keys/authorizePlayKey.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE } from '../send/signFirst.ts';
import { paying, permitting } from '../tokens/paying.ts';
import { getSeat } from './getSeat.ts';
import { requireTournament } from './getTournament.ts';
import { signInvite } from './signInvite.ts';
import type { Terms } from './tournament.ts';

interface Joining {
  tournamentId: bigint;
  /** The account of the key in an invite link. It signs the invite locally, with no wallet prompt. */
  inviter?: LocalAccount;
  /** Instead of `inviter`, an invite that is already signed, such as one from the server. */
  invite?: Hex;
  /**
   * A play key to authorise as part of joining. Give it a `fuel` order to buy it CELO or, if there is no
   * `relay`, a `value` to send it CELO.
   */
  playKey?: Funding['playKey'];
}

type Entry = Pick<Terms, 'token' | 'entryFee'> & Funding & { tournamentId: bigint; invite: Hex };

function stepOf(blokaz: Blokaz, player: Address, entry: Entry, permit = NO_SIGNATURE): Step {
  const { tournamentId, invite, playKey } = entry;
  const isDone = async (chain: Blokaz): Promise<boolean> =>
    (await getSeat(chain, { tournamentId, player })).joined;
  const args = [tournamentId, invite, permit, encodeKey(playKey)] as const;
  return call(gameContract(blokaz), 'joinTournament', args, isDone);
}

export const joiningTournament: Action<Entry> = {
  name: 'joinTournament',
  plan: (blokaz, from, entry) => [
    ...paying(
      { from, token: entry.token, amount: withFuel(entry.entryFee, entry) },
      stepOf(blokaz, from, withoutGrant(entry)),
    ),
    ...authorization(blokaz, from, entry),
  ],
  planSigned: (blokaz, from, entry) =>
    permitting({ from, token: entry.token, amount: withFuel(entry.entryFee, entry) }, (permit) =>
      stepOf(blokaz, from, entry, permit),
    ),
};

/**
 * Checks the balance, approves exactly the entry fee plus any fuel, and joins. Retrying
 * never pays a second entry fee.
 */
export function joinTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, inviter, invite: signed = '0x', playKey, ...options }: Joining & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, joiningTournament, { tournamentId, playKey }, options, async () => {
    const [{ terms, rulesVersion }, invite, topUp] = await Promise.all([
      requireTournament(blokaz, tournamentId),
      inviter
        ? signInvite(blokaz, inviter, { tournamentId, player: wallet.account.address })
        : signed,
      readTopUp(blokaz, wallet, playKey),
    ]);
    if (terms.format === 'unknown' || rulesVersion !== RULES_VERSION)
      throw new BlokazError(problem('unknown-format.tournament'));
    return { token: terms.token, entryFee: terms.entryFee, invite, ...topUp };
  });
}
