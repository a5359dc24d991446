import type { Address } from 'viem';
import { getBalance } from 'viem/actions';
import { duelContract, gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { requireDuel } from '../duels/getDuel.ts';
import { getSeatFuel } from '../fuel/getFuel.ts';
import { encodeKey, type NewKey } from '../keys/authorizePlayKey.ts';
import { isToppedUp } from '../keys/isToppedUp.ts';
import { playKeyScope } from '../keys/playKeyScope.ts';
import { call, type Action, type Step } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { NO_SIGNATURE } from '../send/signFirst.ts';
import { paying, permitting } from '../tokens/paying.ts';
import { requireTournament } from '../tournaments/getTournament.ts';

/** Set exactly one of the two ids. */
interface Contest {
  tournamentId?: bigint;
  duelId?: bigint;
}

interface Fuelling extends Contest {
  key: Address;
  playKey: Required<NewKey>;
  token: Address;
  /** From before the purchase: the fuel that the seat could sell back, and the key's balance. */
  before: { bought: bigint; balance: bigint };
}

function locate(blokaz: Blokaz, { tournamentId, duelId }: Contest): [address: Address, id: bigint] {
  const { BlokzGame, BlokzDuel } = blokaz.addresses;
  return duelId === undefined ? [BlokzGame, tournamentId!] : [BlokzDuel, duelId];
}

async function readFuel(
  blokaz: Blokaz,
  player: Address,
  asked: Contest & { key: Address },
): Promise<Fuelling['before']> {
  const [{ fuel }, balance] = await Promise.all([
    getSeatFuel(blokaz, { scope: playKeyScope(...locate(blokaz, asked)), player }),
    getBalance(blokaz.client, { address: asked.key }),
  ]);
  return { bought: fuel, balance };
}

function stepOf(blokaz: Blokaz, from: Address, fuelling: Fuelling, permit = NO_SIGNATURE): Step {
  const { before, playKey, duelId } = fuelling;
  // A rise in either number counts, since each can also fall: another device may be selling the seat's fuel back,
  // and this key may be spending its balance on fees.
  async function isDone(chain: Blokaz): Promise<boolean> {
    const { bought, balance } = await readFuel(chain, from, fuelling);
    return bought > before.bought || isToppedUp(before.balance, balance, playKey.fuel.leastFuel);
  }
  const args = [locate(blokaz, fuelling)[1], permit, encodeKey(playKey)] as const;
  return duelId === undefined
    ? call(gameContract(blokaz), 'fuelKey', args, isDone)
    : call(duelContract(blokaz), 'fuelKey', args, isDone);
}

export const fuellingKey: Action<Fuelling> = {
  name: 'fuelPlayKey',
  canHappenTwice: true,
  plan: (blokaz, from, args) =>
    paying(
      { from, token: args.token, amount: args.playKey.fuel.payment },
      stepOf(blokaz, from, args),
    ),
  planSigned: (blokaz, from, args) =>
    permitting({ from, token: args.token, amount: args.playKey.fuel.payment }, (permit) =>
      stepOf(blokaz, from, args, permit),
    ),
};

/**
 * Authorises a play key for a seat that the player already has, and buys fuel for the key. It also tops up a key
 * that is already authorised. Save the key before calling this.
 */
export function fuelPlayKey(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, duelId, playKey, ...options }: Contest & Pick<Fuelling, 'playKey'> & SendOptions,
): Promise<Sent> {
  // The quote is left out of the topic: a retry has a newer quote, but must still follow the same order.
  const asked = { tournamentId, duelId, key: playKey.key };
  return send(blokaz, wallet, fuellingKey, asked, options, async () => {
    const [{ token }, before] = await Promise.all([
      duelId === undefined
        ? requireTournament(blokaz, tournamentId!).then(({ terms }) => terms)
        : requireDuel(blokaz, duelId),
      readFuel(blokaz, wallet.account.address, asked),
    ]);
    return { playKey, token, before };
  });
}
