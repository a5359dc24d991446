// One key and its queue. The sponsor has two, so that an Arena's turns never wait behind free play.
import type { Hash } from 'viem';
import { Refusal } from '../http/refusal.ts';
import { accept } from './accept.ts';
import type { Caller, Context } from './context.ts';
import { startCourier } from './broadcaster.ts';
import { headReader } from './head.ts';
import { wrapDuty, type Duty, type Parcel } from './request.ts';

export interface Lane {
  context: Context;
  carry(parcel: Parcel, caller: Caller): Promise<{ hash: Hash; state: 'open' | 'done' }>;
  /** Sends one of the server's own calls, unless it is on its way. */
  keep(duty: Duty): Promise<void>;
  stop(): Promise<void>;
}

export function startLane(parts: Omit<Context, 'readHead'>): Lane {
  const { chain, account, log } = parts;
  const context = { ...parts, readHead: headReader(chain.client, account.address) };
  const courier = startCourier(context);

  const carry: Lane['carry'] = async (parcel, caller) => {
    const { relay, head } = await accept(context, parcel, caller);
    const { id, player, nonce, share, state, hashes } = relay;
    if (head) {
      log.info({ id, player, nonce, share }, 'Accepted a request');
      await courier.take(relay, head);
    }
    if (state === 'reverted')
      throw new Refusal('reverted', 'This was sent, and failed. It had no effect.');
    if (state === 'lapsed') throw new Refusal('expired', 'This request has expired.');
    return { hash: hashes.at(-1)!, state };
  };

  return {
    context,
    carry,
    async keep(duty) {
      const { now } = await context.readHead();
      const parcel = await wrapDuty(chain, duty, { sponsor: account.address, now });
      await carry(parcel, { origin: `keeper:${duty.share}`, isSignedIn: false });
    },
    stop: courier.stop,
  };
}
