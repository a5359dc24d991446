import { createHmac } from 'node:crypto';
import { readQuickAuth } from '../farcaster/quickAuth.ts';
import { findVisitor } from '../http/network.ts';
import type { Settings } from '../settings.ts';
import type { FindCaller } from './context.ts';

/**
 * Makes the function that identifies a request's caller: by Farcaster account if it has a valid token, and otherwise
 * by a keyed hash of its IP address.
 */
export async function callerFinder(settings: Settings): Promise<FindCaller> {
  // The hash's key is derived from the sponsor's key, so all instances agree on it and it is never in the database.
  const secret = (await settings.sponsor?.signMessage({ message: 'Blokaz: IP addresses' })) ?? '';

  return async (request) => {
    const { network, hasPaidContests } = findVisitor(request, settings);
    const isFreeOnly = !hasPaidContests;
    const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const fid = token && (await readQuickAuth(settings, token).catch(() => undefined));
    if (fid) return { origin: `fid:${fid}`, isSignedIn: true, isFreeOnly };
    const hash = createHmac('sha256', secret).update(network).digest('hex');
    return { origin: `ip:${hash.slice(0, 24)}`, isSignedIn: false, isFreeOnly };
  };
}
