// A key that sends transactions, with its own queue of nonces. The sponsor has two, so that an Arena's turns never
// wait behind free play.
import type { Hash } from 'viem';
import { refusal } from '../http/refusal.ts';
import { accept } from './accept.ts';
import { startBroadcaster } from './broadcaster.ts';
import type { Caller, SponsorContext } from './context.ts';
import { headReader } from './head.ts';
import { wrapKeeperCall, type KeeperCall, type SponsorRequest } from './request.ts';

export interface SendingKey {
  context: SponsorContext;
  carry(request: SponsorRequest, caller: Caller): Promise<{ hash: Hash; state: 'open' | 'done' }>;
  /** Sends one of the server's own calls, unless the same call is already pending. */
  keep(keeperCall: KeeperCall): Promise<void>;
  stop(): Promise<void>;
}

export function startSendingKey(parts: Omit<SponsorContext, 'readHead'>): SendingKey {
  const { chain, account, log } = parts;
  const context = { ...parts, readHead: headReader(chain.client, account.address) };
  const broadcaster = startBroadcaster(context);

  const carry: SendingKey['carry'] = async (request, caller) => {
    const { relay, head } = await accept(context, request, caller);
    const { id, player, nonce, share, state, hashes } = relay;
    if (head) {
      log.info({ id, player, nonce, share }, 'Accepted a request');
      await broadcaster.take(relay, head);
    }
    if (state === 'reverted') throw refusal('reverted');
    if (state === 'lapsed') throw refusal('expired.request');
    return { hash: hashes.at(-1)!, state };
  };

  return {
    context,
    carry,
    async keep(keeperCall) {
      const { now } = await context.readHead();
      const request = await wrapKeeperCall(chain, keeperCall, { sponsor: account.address, now });
      await carry(
        request,
        keeperCall.quota?.caller ?? { origin: `keeper:${keeperCall.share}`, isSignedIn: false },
      );
    },
    stop: broadcaster.stop,
  };
}
