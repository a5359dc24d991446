import { knowsRules } from '@blokaz/engine';
import type { Address, Hex, LocalAccount } from 'viem';
import { getChainId } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { unknownFormat } from '../errors.ts';
import {
  authorization,
  readTopUp,
  type Funding,
  type PlayKeyGrant,
} from '../keys/authorizePlayKey.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { paying } from '../tokens/paying.ts';
import { send } from '../send/send.ts';
import { getSeat } from './getSeat.ts';
import { requireTournament } from './getTournament.ts';
import type { Terms } from './tournament.ts';

interface Joining {
  tournamentId: bigint;
  /** The account of the key in an invite link. It signs here, and the player's wallet signs nothing. */
  inviter?: LocalAccount;
  /** A play key to authorise and fund along with it. */
  playKey?: PlayKeyGrant;
}

type Entry = Pick<Terms, 'token' | 'entryFee'> & Funding & { tournamentId: bigint; invite: Hex };

async function signInvite(
  blokaz: Blokaz,
  inviter: LocalAccount,
  tournamentId: bigint,
  player: Address,
): Promise<Hex> {
  return inviter.signTypedData({
    domain: {
      name: 'Blokaz',
      version: '1',
      chainId: await getChainId(blokaz.client),
      verifyingContract: blokaz.addresses.BlokzGame,
    },
    types: {
      Invite: [
        { name: 'tournamentId', type: 'uint256' },
        { name: 'player', type: 'address' },
      ],
    },
    primaryType: 'Invite',
    message: { tournamentId, player },
  });
}

export const joiningTournament: Action<Entry> = {
  name: 'joinTournament',
  plan(blokaz, from, { tournamentId, invite, token, entryFee, ...funding }) {
    const isDone = async (chain: Blokaz): Promise<boolean> =>
      (await getSeat(chain, { tournamentId, player: from })).joined;
    const join = call(gameContract(blokaz), 'joinTournament', [tournamentId, invite], isDone);
    return [
      ...paying({ from, token, amount: entryFee }, join),
      ...authorization(blokaz, from, funding),
    ];
  },
};

/** Checks the balance, approves exactly the fee, and joins. However often it is tried, one fee is paid. */
export function joinTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, inviter, playKey, ...options }: Joining & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, joiningTournament, { tournamentId, playKey }, options, async () => {
    const [{ terms, rulesVersion }, invite, topUp] = await Promise.all([
      requireTournament(blokaz, tournamentId),
      inviter ? signInvite(blokaz, inviter, tournamentId, wallet.account.address) : ('0x' as const),
      readTopUp(blokaz, wallet, playKey),
    ]);
    if (terms.format === 'unknown' || !knowsRules(rulesVersion)) throw unknownFormat('tournament');
    return { token: terms.token, entryFee: terms.entryFee, invite, ...topUp };
  });
}
