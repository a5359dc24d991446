import { encodeFunctionData, type Address, type Hex } from 'viem';
import { estimateFeesPerGas, estimateGas, getBalance } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { getFuelAddress, getSeatFuel } from '../fuel/getFuel.ts';
import { fuelAbi } from '../generated/fuelAbis.ts';
import type { Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';

/**
 * An upper bound on the gas for selling fuel back. It covers the worst case, in which the player holds none of the
 * token yet and there is also leftover CELO to send them.
 */
const SELLING_GAS = 160_000n;

interface Sweep {
  to: Address;
  /** How much to leave in the key, in wei. */
  keep?: bigint;
  /** Set if the CELO is sold back for tokens instead of being sent to the player as CELO. */
  sale?: { to: Address; data: Hex };
}

export const sweeping: Action<Sweep> = {
  name: 'sweepPlayKey',
  takesAll: true,
  playerOf: ({ to }) => to,
  plan(_blokaz, account, { to, keep = 0n, sale }) {
    // A smart wallet runs code when it receives CELO, so a plain transfer may take more than 21,000 gas.
    const estimate = async ({ client }: Blokaz): Promise<bigint> => {
      const gas = await estimateGas(client, { account, to, ...sale, value: 1n });
      return sale ? gas + SELLING_GAS / 2n : gas;
    };
    async function isDone(chain: Blokaz): Promise<boolean> {
      const [balance, { maxFeePerGas }] = await Promise.all([
        getBalance(chain.client, { address: account }),
        estimateFeesPerGas(chain.client),
      ]);
      const isDust = (gas: bigint): boolean => balance - keep <= gas * maxFeePerGas;
      return isDust(sale ? SELLING_GAS : 21_000n) || isDust(await estimate(chain));
    }
    return [{ to, ...sale, value: 'all', keep, estimate, isDone }];
  },
};

/**
 * The call that sells a seat's fuel back. Returns nothing if the seat has none to sell, or if the token would
 * block the transfer to the player.
 */
async function findSale(
  blokaz: Blokaz,
  account: Address,
  seat: { scope: Hex; player: Address },
): Promise<Sweep['sale']> {
  const [to, { fuel }] = await Promise.all([getFuelAddress(blokaz), getSeatFuel(blokaz, seat)]);
  if (fuel === 0n) return undefined;
  const args = [seat.scope, seat.player] as const;
  const sale = { to, data: encodeFunctionData({ abi: fuelAbi, functionName: 'sellBack', args }) };
  const value = (await getBalance(blokaz.client, { address: account })) / 2n;
  const error = await estimateGas(blokaz.client, { account, ...sale, value }).then(
    () => undefined,
    explainError,
  );
  if (error?.code === 'offline') throw error;
  return error?.code === 'token-refused' ? undefined : sale;
}

/**
 * Returns a key's leftover CELO to its player, less the fee for doing so. If the key's `scope` is given, the fuel
 * that the seat bought is sold back: the player gets the token that they paid in, at the price that they paid.
 */
export function sweepPlayKey(
  blokaz: Blokaz,
  key: Wallet,
  { to, scope, keep, ...options }: Omit<Sweep, 'sale'> & { scope?: Hex } & SendOptions,
): Promise<Sent> {
  return send(blokaz, key, sweeping, { to }, options, async () => ({
    keep,
    sale: scope && (await findSale(blokaz, key.account.address, { scope, player: to })),
  }));
}
