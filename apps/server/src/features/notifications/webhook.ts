import type { Db } from '../../db/database.ts';
import { findClientOfKey } from '../../farcaster/hub.ts';
import { refusal, Refusal } from '../../http/refusal.ts';
import type { Settings } from '../../settings.ts';
import { addToken, removeTokens } from './channels.ts';

export function requireListed({ mayNotify }: Settings, url: string): void {
  if (mayNotify(url)) return;
  const host = URL.canParse(url) && new URL(url).host;
  throw host ? refusal('not-listed.push-host', { host }) : refusal('not-listed.push-address');
}

export function requireToken(
  settings: Settings,
  { url, token }: Record<'url' | 'token', string>,
): void {
  if (![url, token].every((text) => /^[!-~]{1,1024}$/.test(text)))
    throw refusal('bad-request.push-token');
  requireListed(settings, url);
}

function toRefusal({ name }: Error): Refusal {
  // This refusal is a 503, after which Farcaster sends the event again.
  if (name.endsWith('.VerifyAppKeyError')) return refusal('farcaster-down.webhook');
  if (name.endsWith('.InvalidEventDataError')) return refusal('bad-request.webhook');
  return refusal('bad-signature.webhook');
}

/**
 * Verifies and applies a Farcaster client's signed event, which says that a player has turned notifications on or
 * off.
 */
export async function takeEvent(db: Db, settings: Settings, signed: object): Promise<void> {
  if (!settings.hubUrl) throw refusal('farcaster-down.no-hub');
  // Imported lazily, since the package takes a second to load.
  const { parseWebhookEvent } = await import('./miniappNode.ts');
  // The package's own check asks a hub only for keys on the chain, and so refuses gasless ones.
  const { fid, appFid, event } = await parseWebhookEvent(signed, async (account, key) => {
    const client = await findClientOfKey(settings, account, key);
    return client === undefined ? { valid: false } : { valid: true, appFid: client };
  }).catch((error) => Promise.reject(toRefusal(error)));

  if (event.event === 'miniapp_removed' || event.event === 'notifications_disabled')
    return removeTokens(db, fid, appFid);
  if (!event.notificationDetails) return;
  requireToken(settings, event.notificationDetails);
  await addToken(db, { ...event.notificationDetails, fid, appFid });
}
