import { DAY } from '@blokaz/look';
import { eq, lt } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import { channels, choices, deliveries, lookers } from '../../db/schema/notifications.ts';
import { belongsTo, findChannelsOf } from './channels.ts';
import { findKinds } from './choices.ts';

/** How long deliveries are kept. It is longer than a challenge lasts, or one could be notified twice. */
const KEEP_MS = 8 * DAY * 1000;

/** Tokens and subscriptions are secrets, so only their hosts are given. */
export async function exportNotifications(db: Db, player: Address): Promise<object> {
  const queued = await db.select().from(deliveries).where(eq(deliveries.player, player));
  return {
    kinds: await findKinds(db, player),
    channels: (await findChannelsOf(db, [player])).map(({ url, token, addedAt }) => ({
      type: token ? 'farcaster' : 'browser',
      host: new URL(url).host,
      added: new Date(addedAt),
    })),
    news: queued.map(({ key, queuedAt }) => ({ key, queued: new Date(queuedAt) })),
  };
}

/** Call this before deleting the profile, whose Farcaster id is needed to find the player's tokens. */
export async function forgetNotifications(db: Db, player: Address): Promise<void> {
  await db.delete(channels).where(belongsTo(db, [player]));
  for (const table of [choices, lookers, deliveries])
    await db.delete(table).where(eq(table.player, player));
}

export async function pruneNotifications(db: Db): Promise<void> {
  await db.delete(deliveries).where(lt(deliveries.queuedAt, Date.now() - KEEP_MS));
  await db.delete(lookers).where(lt(lookers.looksUntil, Date.now()));
}
