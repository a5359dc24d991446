import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError } from '../errors.ts';
import type { Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { readSum, stepOf, type Change } from './change.ts';

export const administering: Action<{ change: Change; before: bigint }> = {
  name: 'administer',
  canHappenTwice: true,
  plan: (blokaz, from, { change, before }) => [stepOf(blokaz, from, change, before)],
};

/** Makes a change at once, as the guardian or as an owner that is not a timelock. */
export function administer(
  blokaz: Blokaz,
  wallet: Wallet,
  { change, ...options }: { change: Change } & SendOptions,
): Promise<Sent> {
  return send(blokaz, wallet, administering, { change }, options, async () => {
    const isCall = change.name === 'upgrade' && change.data;
    if (isCall && (await stepOf(blokaz, wallet.account.address, change).isDone(blokaz)))
      throw new BlokazError('unknown', 'It runs that implementation already, so nothing was sent.');
    return { before: await readSum(blokaz, change) };
  });
}
