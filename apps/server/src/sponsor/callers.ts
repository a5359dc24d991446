import ipaddr from 'ipaddr.js';
import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import { readQuickAuth } from '../farcaster/quickAuth.ts';
import type { Settings } from '../settings.ts';
import type { FindCaller } from './context.ts';

/** The IP address that asked, or that a trusted proxy says did. One IPv6 subscriber has a whole /64. */
export function findNetwork(request: IncomingMessage, { isProxy }: Settings): string {
  // Some proxies add the port.
  const text = proxyAddr(request, isProxy).replace(/^(?:([\d.]+)|\[(.+)\]):\d+$/, '$1$2');
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Tells who a request is from. A token that is not good counts as none. */
export async function callerFinder(settings: Settings): Promise<FindCaller> {
  // The same for every instance, and not to be had from the database.
  const secret = (await settings.sponsor?.signMessage({ message: 'Blokaz: IP addresses' })) ?? '';

  return async (request) => {
    const network = findNetwork(request, settings);
    const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const fid = token && (await readQuickAuth(settings, token).catch(() => undefined));
    if (fid) return { origin: `fid:${fid}`, isSignedIn: true };
    const hash = createHmac('sha256', secret).update(network).digest('hex');
    return { origin: `ip:${hash.slice(0, 24)}`, isSignedIn: false };
  };
}
