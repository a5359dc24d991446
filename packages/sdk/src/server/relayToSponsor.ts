import * as api from '@blokaz/api';
import { getChainId } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import type { Sent, SignedCall } from '../send/order.ts';
import { callSponsor } from './callSponsor.ts';

/** Posts a signed call or link to the sponsor. Posting the same one again makes no second transaction. */
export async function postSigned(
  blokaz: Blokaz,
  signed: Omit<api.InputOf<typeof api.relay>, 'chainId'>,
): Promise<Sent> {
  const chainId = blokaz.client.chain?.id ?? (await getChainId(blokaz.client));
  return callSponsor(blokaz, api.relay, { chainId, ...signed });
}

/** Returns a `relay` option with which the sponsor on `blokaz.server` pays an action's fee. */
export function relayToSponsor(blokaz: Blokaz): (call: SignedCall) => Promise<Sent> {
  return (call) => postSigned(blokaz, { call });
}
