import type { Address, Hex, LocalAccount } from 'viem';
import { getChainId } from 'viem/actions';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { authorization, type PlayKeyGrant } from '../keys/authorizePlayKey.ts';
import { call, type SendOptions, type Sent } from '../send/call.ts';
import { paying } from '../send/paying.ts';
import { send } from '../send/send.ts';
import { getSeat } from './getSeat.ts';
import { requireTournament } from './getTournament.ts';

interface Joining {
  tournamentId: bigint;
  /** The account of the key in an invite link. It signs here, and the player's wallet signs nothing. */
  inviter?: LocalAccount;
  /** A play key to authorise and fund along with it. */
  playKey?: PlayKeyGrant;
}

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

/** Checks the balance, approves exactly the fee, and joins. However often it is tried, one fee is paid. */
export async function joinTournament(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, inviter, playKey, ...options }: Joining & SendOptions,
): Promise<Sent> {
  const player = wallet.account.address;
  const { terms } = await requireTournament(blokaz, tournamentId);
  const invite = inviter ? await signInvite(blokaz, inviter, tournamentId, player) : '0x';
  const isDone = async (): Promise<boolean> =>
    (await getSeat(blokaz, { tournamentId, player })).joined;

  const calls = await paying(
    blokaz,
    wallet,
    terms.token,
    terms.entryFee,
    call(gameContract(blokaz), 'joinTournament', [tournamentId, invite], isDone),
  );
  if (playKey) calls.push(await authorization(blokaz, wallet, playKey));
  return send(blokaz, wallet, calls, options);
}
