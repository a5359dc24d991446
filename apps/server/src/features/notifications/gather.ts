import { and, desc, eq, gte, lt, ne } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { blocks, events } from '../../db/schema/indexer.ts';
import { deliveries, notifier } from '../../db/schema/notifications.ts';
import { firstIdOf } from '../../indexer/logs.ts';
import { findChannels } from './channels.ts';
import { findKinds } from './choices.ts';
import type { Lead } from './news.ts';
import { findLeads, TOPICS } from './topics.ts';

/** How many blocks are searched again after a reorganisation. */
const REORG_BLOCKS = 64n;
/** The most events read in one query, which matters after the server has been down. */
const MOST_EVENTS = 5000;
/**
 * A turn's notification waits this long. A player who moves sooner gets none, even if their app could not report that
 * the duel was on screen.
 */
const TURN_WAIT_MS = 10_000;

/** Queues a notification, if it is true and wanted. `now` is the chain's time. */
export async function notify(db: Db, lead: Lead, now: number): Promise<void> {
  const { kind, tell } = TOPICS[lead.topic];
  const channels = await findChannels(db, lead.player);
  if (channels.length === 0 || !(await findKinds(db, lead.player))[kind]) return;
  const news = await tell(db, lead, now);
  if (!news) return;
  const queuedAt = Date.now();
  const dueAt = queuedAt + (lead.topic === 'turn' ? TURN_WAIT_MS : 0);
  await db
    .insert(deliveries)
    .values(channels.map(({ id }) => ({ ...lead, channel: id, key: news.key, queuedAt, dueAt })))
    .onConflictDoNothing();
}

/**
 * Queues notifications for the blocks indexed since the last run, and returns the chain's time. While a rebuilt index
 * is still behind the last block searched, it queues nothing and returns undefined.
 */
export async function gather(db: Db): Promise<number | undefined> {
  const [mark] = await db.select().from(notifier);
  const [head] = await db.select().from(blocks).orderBy(desc(blocks.number)).limit(1);
  if (!mark || !head || head.number < mark.block) return;
  if (head.hash === mark.hash) return head.time;

  const isReplaced = and(eq(blocks.number, mark.block), ne(blocks.hash, mark.hash));
  const back = (await db.$count(blocks, isReplaced)) > 0 ? REORG_BLOCKS : 0n;
  const searchedAt = Date.now();
  let from = firstIdOf(mark.block + 1n - back);
  for (let isLast = false; !isLast;) {
    const page = await db
      .select({ id: events.id, name: events.name, subject: events.subject })
      .from(events)
      .where(and(gte(events.id, from), lt(events.id, firstIdOf(head.number + 1n))))
      .orderBy(events.id)
      .limit(MOST_EVENTS);
    isLast = page.length < MOST_EVENTS;
    const to = isLast ? firstIdOf(head.number + 1n) : page.at(-1)!.id + 1n;
    const span = {
      events: page,
      from,
      to,
      since: mark.time,
      now: head.time,
      searchedAt: mark.searchedAt,
    };
    for (const lead of await findLeads(db, span)) await notify(db, lead, head.time);
    from = to;
  }
  await db
    .update(notifier)
    .set({ block: head.number, hash: head.hash, time: head.time, searchedAt });
  return head.time;
}
