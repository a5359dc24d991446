import { knowsRules } from '@blokaz/engine';
import type { Address, Hex, LocalAccount } from 'viem';
import { getChainId } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { unknownFormat } from '../errors.ts';
import {
  authorization,
  encodeKey,
  readTopUp,
  type Funding,
  type PlayKeyGrant,
} from '../keys/authorizePlayKey.ts';
import { call, type Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { paying, permitting } from '../tokens/paying.ts';
import { send } from '../send/send.ts';
import { getSeat } from './getSeat.ts';
import { requireTournament } from './getTournament.ts';
import type { Terms } from './tournament.ts';

interface Joining {
  tournamentId: bigint;
  /** The account of the key in an invite link. It signs here, and the player's wallet signs nothing. */
  inviter?: LocalAccount;
  /** A play key to authorise along with it, and to fund unless there is a `relay`. */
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

const hasJoined = (tournamentId: bigint, player: Address) => async (chain: Blokaz) =>
  (await getSeat(chain, { tournamentId, player })).joined;

export const joiningTournament: Action<Entry> = {
  name: 'joinTournament',
  plan(blokaz, from, { tournamentId, invite, token, entryFee, ...funding }) {
    const join = call(
      gameContract(blokaz),
      'joinTournament',
      [tournamentId, invite],
      hasJoined(tournamentId, from),
    );
    return [
      ...paying({ from, token, amount: entryFee }, join),
      ...authorization(blokaz, from, funding),
    ];
  },
  planSigned: (blokaz, from, { tournamentId, invite, token, entryFee, playKey }) =>
    permitting({ from, token, amount: entryFee }, (permit) =>
      call(
        gameContract(blokaz),
        'joinTournamentWith',
        [tournamentId, invite, permit, encodeKey(playKey)],
        hasJoined(tournamentId, from),
      ),
    ),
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
