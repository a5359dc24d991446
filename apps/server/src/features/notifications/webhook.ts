import type { Db } from '../../db/database.ts';
import { Refusal } from '../../http/refusal.ts';
import type { Settings } from '../../settings.ts';
import { addToken, removeTokens } from './channels.ts';

const HUB_TIMEOUT_MS = 5000;

export function requireListed({ mayNotify }: Settings, url: string): void {
  if (mayNotify(url)) return;
  const host = (URL.canParse(url) && new URL(url).host) || 'that address';
  throw new Refusal('not-listed', `Blokaz’s server does not send notifications through ${host}.`);
}

export function requireToken(
  settings: Settings,
  { url, token }: Record<'url' | 'token', string>,
): void {
  if (![url, token].every((text) => /^[!-~]{1,1024}$/.test(text)))
    throw new Refusal(
      'bad-request',
      'A token and its URL must each be 1 to 1,024 ASCII characters, with no space.',
    );
  requireListed(settings, url);
}

function toRefusal({ name }: Error): Refusal {
  // Farcaster sends the event again after this one.
  if (name.endsWith('.VerifyAppKeyError'))
    return new Refusal(
      'farcaster-down',
      'Farcaster’s hub is not answering, so the event cannot be checked.',
    );
  if (name.endsWith('.InvalidEventDataError'))
    return new Refusal('bad-request', 'This is not an event of a Mini App.');
  return new Refusal('bad-signature', 'The event is not signed by a key of its Farcaster account.');
}

/** Takes a Farcaster client's word that a player has turned notifications on or off. */
export async function takeEvent(db: Db, settings: Settings, signed: object): Promise<void> {
  if (!settings.hubUrl) throw new Refusal('farcaster-down', 'This server has no Farcaster hub.');
  // It takes a second to load.
  const { createVerifyAppKeyWithHub, parseWebhookEvent } = await import('./miniappNode.ts');
  const signal = AbortSignal.timeout(HUB_TIMEOUT_MS);
  const { fid, appFid, event } = await parseWebhookEvent(
    signed,
    createVerifyAppKeyWithHub(settings.hubUrl, { signal }),
  ).catch((error) => Promise.reject(toRefusal(error)));

  if (event.event === 'miniapp_removed' || event.event === 'notifications_disabled')
    return removeTokens(db, fid, appFid);
  if (!event.notificationDetails) return;
  requireToken(settings, event.notificationDetails);
  await addToken(db, { ...event.notificationDetails, fid, appFid });
}
