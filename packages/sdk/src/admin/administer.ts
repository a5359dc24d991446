import type { Blokaz, Wallet } from '../blokaz.ts';
import { BlokazError, problem } from '../errors.ts';
import type { Action } from '../send/action.ts';
import type { SendOptions, Sent } from '../send/order.ts';
import { send } from '../send/send.ts';
import { readSum, stepOf, type Change } from './change.ts';

export const administering: Action<{ changes: Change[]; before: bigint[] }> = {
  name: 'administer',
  canHappenTwice: true,
  plan: (blokaz, from, { changes, before }) =>
    changes.map((change, index) => stepOf(blokaz, from, change, before[index])),
};

/**
 * Makes a change directly, as the guardian or as an owner that is not a timelock. Several changes take one
 * transaction each, and the promise resolves only when all are made.
 */
export function administer(
  blokaz: Blokaz,
  wallet: Wallet,
  { change, ...options }: { change: Change | Change[] } & SendOptions,
): Promise<Sent> {
  const changes = [change].flat();
  return send(blokaz, wallet, administering, { changes }, options, async () => {
    for (const one of changes) {
      const isCall = one.name === 'upgrade' && one.data;
      if (isCall && (await stepOf(blokaz, wallet.account.address, one).isDone(blokaz)))
        throw new BlokazError(problem('unknown.same-implementation'));
    }
    return { before: await Promise.all(changes.map((one) => readSum(blokaz, one))) };
  });
}
