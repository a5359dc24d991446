import { DAY } from '@blokaz/look';
import type { Language } from '@blokaz/words';
import type { Speaker } from '@blokaz/words/node';
import { and, eq, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { findFamily } from '../../db/family.ts';
import {
  channels,
  deliveries,
  type Channel,
  type Delivery,
} from '../../db/schema/notifications.ts';
import { findLanguage } from '../people/language.ts';
import { belongsTo } from './channels.ts';
import { findKinds, isLookingAt } from './choices.ts';
import type { News, Wording } from './news.ts';
import { TOPICS } from './topics.ts';

/**
 * Farcaster's limits for a token: one notification in 30 seconds, and 100 a day. The daily limit applies to browsers
 * too.
 */
const GAP_MS = 30_000;
const A_DAY = 100;
/** How long a channel is reserved for the instance that is sending to it. */
const LEASE_MS = 60_000;
const LOOK_AGAIN_MS = 4000;
/** The wait between attempts doubles from 30 seconds, so this many take about an hour. */
const MOST_FAILURES = 8;
const ROWS_A_ROUND = 500;
const DAY_MS = DAY * 1000;

export interface Letter {
  delivery: Delivery;
  channel: Channel;
  news: News;
  /** The receiver's, in which `wording` is. */
  language: Language;
  wording: Wording;
}

/**
 * The result of sending. `dead` means that the channel no longer exists. `later` means retry, no sooner than
 * `waitMs`.
 */
export interface Outcome {
  is: 'sent' | 'dead' | 'later' | 'refused';
  waitMs?: number;
}

const isThis = ({ channel, key }: Delivery): SQL =>
  and(eq(deliveries.channel, channel), eq(deliveries.key, key))!;

const lastDay = ({ sentAt }: Channel): number[] => sentAt.filter((at) => at > Date.now() - DAY_MS);

/** Writes a queued notification again, if it is still true and wanted, and its channel still belongs to its player. */
async function retell(db: Db, delivery: Delivery, now: number): Promise<News | undefined> {
  const { channel, player, topic, key, queuedAt } = delivery;
  const { kind, tell } = TOPICS[topic];
  const isWanted =
    queuedAt > Date.now() - DAY_MS &&
    (await db.$count(
      channels,
      and(eq(channels.id, channel), belongsTo(db, await findFamily(db, [player]))),
    )) > 0 &&
    (await findKinds(db, player))[kind];
  const news = isWanted ? await tell(db, delivery, now) : undefined;
  return news?.key === key ? news : undefined;
}

async function findDelay(
  db: Db,
  delivery: Delivery,
  channel: Channel,
): Promise<number | undefined> {
  const { topic, player, about } = delivery;
  const oldest = lastDay(channel).at(TOPICS[topic].isMinor ? -A_DAY / 2 : -A_DAY);
  if (oldest !== undefined) return oldest + DAY_MS;
  if ((topic === 'turn' || topic === 'win') && (await isLookingAt(db, player, BigInt(about))))
    return Date.now() + LOOK_AGAIN_MS;
}

/** Claims the most urgent due notification of each channel that is ready, and drops those that are no longer true. */
export async function takeLetters(
  db: Db,
  now: number,
  speakerOf: (language: Language) => Speaker,
): Promise<Letter[]> {
  const due = await db
    .select({ delivery: deliveries, channel: channels })
    .from(deliveries)
    .leftJoin(channels, eq(channels.id, deliveries.channel))
    .where(
      and(
        lte(deliveries.dueAt, Date.now()),
        or(isNull(channels.id), lte(channels.restsUntil, Date.now())),
      ),
    )
    .orderBy(
      sql`array_position(${sql.param(Object.keys(TOPICS))}::text[], ${deliveries.topic})`,
      deliveries.queuedAt,
    )
    .limit(ROWS_A_ROUND);

  const letters = new Map<string, Letter>();
  for (const { delivery, channel } of due) {
    if (letters.has(delivery.channel)) continue;
    const news = await retell(db, delivery, now);
    let dueAt = channel && news ? await findDelay(db, delivery, channel) : null;
    if (channel && news && dueAt === undefined) {
      const restsUntil = Date.now() + LEASE_MS;
      const language = await findLanguage(db, delivery.player);
      const wording = news.word(speakerOf(language));
      letters.set(channel.id, { delivery, channel, news, language, wording });
      await db.update(channels).set({ restsUntil }).where(eq(channels.id, channel.id));
      // If this instance crashes while sending, retry only for Farcaster, which drops duplicates by id. A push
      // service would show the notification twice.
      dueAt = channel.token ? restsUntil : null;
    }
    await db.update(deliveries).set({ dueAt }).where(isThis(delivery));
  }
  return [...letters.values()];
}

export async function settle(
  db: Db,
  { delivery, channel }: Letter,
  { is, waitMs = 0 }: Outcome,
): Promise<void> {
  const now = Date.now();
  const failures = delivery.failures + Number(is === 'later');
  const isRetried = is === 'later' && failures < MOST_FAILURES;
  const dueAt = isRetried ? now + GAP_MS * 2 ** delivery.failures : null;
  await db.update(deliveries).set({ dueAt, failures }).where(isThis(delivery));

  const isChannel = eq(channels.id, channel.id);
  if (is === 'dead') return void (await db.delete(channels).where(isChannel));
  const restsUntil = now + Math.max(waitMs, channel.token ? GAP_MS : 0);
  const sentAt = [...lastDay(channel), ...(is === 'sent' ? [now] : [])];
  await db.update(channels).set({ restsUntil, sentAt }).where(isChannel);
}
