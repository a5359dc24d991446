import * as api from '@blokaz/api';
import { eq } from 'drizzle-orm';
import { ECDH } from 'node:crypto';
import type { Address } from 'viem';
import { findOwnAccounts } from '../../db/family.ts';
import { profiles } from '../../db/schema/people.ts';
import { handle, type Handler } from '../../http/handler.ts';
import { refusal } from '../../http/refusal.ts';
import type { Services } from '../../services.ts';
import { addBrowser, addToken, findChannelsOf, removeBrowser } from './channels.ts';
import { changeKinds, findKinds, noteLooking } from './choices.ts';
import { requireListed, requireToken, takeEvent } from './webhook.ts';

function requireOnCurve(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    throw refusal('bad-request.field', {
      field: 'keys.p256dh',
      rule: 'must be a P-256 public key',
    });
  }
}

export function notificationRoutes({ db, settings, log }: Services, pushKey: string): Handler[] {
  async function describe(player: Address): Promise<api.AnswerOf<typeof api.getNotifications>> {
    const found = (await findChannelsOf(db, await findOwnAccounts(db, player))).filter(({ url }) =>
      settings.mayNotify(url),
    );
    return {
      kinds: await findKinds(db, player),
      browsers: found.filter(({ token }) => !token).map(({ url }) => url),
      hasFarcaster: found.some(({ token }) => token),
      pushKey,
    };
  }

  return [
    handle(api.getNotifications, (_input, { player }) => describe(player)),
    handle(api.chooseNotifications, async (changed, { player }) => {
      await changeKinds(db, player, changed);
      return describe(player);
    }),
    handle(api.addPushSubscription, async (subscription, { player }) => {
      requireListed(settings, subscription.endpoint);
      requireOnCurve(subscription.keys.p256dh);
      await addBrowser(db, player, subscription);
      return describe(player);
    }),
    handle(api.endPushSubscription, async ({ endpoint }, { player }) => {
      await removeBrowser(db, player, endpoint);
      return describe(player);
    }),
    handle(api.addFarcasterToken, async (given, { player }) => {
      requireToken(settings, given);
      const [profile] = await db.select().from(profiles).where(eq(profiles.address, player));
      if (!profile?.fid) throw refusal('bad-request.no-farcaster');
      await addToken(db, { ...given, fid: profile.fid });
      return describe(player);
    }),
    handle(api.setLooking, async (looking, { player }) => {
      await noteLooking(db, player, looking);
      return {};
    }),
    handle(api.farcasterWebhook, async (signed) => {
      await takeEvent(db, settings, signed).catch((err) => {
        // No player sees a webhook's refusal, so log it: the operator may want to add that host to `NOTIFY_HOSTS`.
        if (err.code === 'not-listed') log.warn({ err }, 'Refused a notification token');
        throw err;
      });
      return {};
    }),
  ];
}
