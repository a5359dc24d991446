import type { Address } from 'viem';
import { estimateFeesPerGas, estimateGas, getBalance } from 'viem/actions';
import type { Blokaz, Wallet } from '../blokaz.ts';
import type { Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';

export const sweeping: Action<{ to: Address }> = {
  name: 'sweepPlayKey',
  takesAll: true,
  playerOf: ({ to }) => to,
  plan(_blokaz, account, { to }) {
    // A smart wallet runs code when it is paid, so this may be more than 21,000.
    const estimate = ({ client }: Blokaz): Promise<bigint> =>
      estimateGas(client, { account, to, value: 1n });
    async function isDone(chain: Blokaz): Promise<boolean> {
      const [balance, { maxFeePerGas }] = await Promise.all([
        getBalance(chain.client, { address: account }),
        estimateFeesPerGas(chain.client),
      ]);
      return balance <= 21_000n * maxFeePerGas || balance <= (await estimate(chain)) * maxFeePerGas;
    }
    return [{ to, value: 'all', estimate, isDone }];
  },
};

/** Sends a key's leftover gas money away, less the fee for doing so. */
export function sweepPlayKey(
  blokaz: Blokaz,
  key: Wallet,
  { to, ...options }: { to: Address } & SendOptions,
): Promise<Sent> {
  return send(blokaz, key, sweeping, { to }, options);
}
