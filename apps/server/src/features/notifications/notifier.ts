// Every instance runs a notifier. They find and claim notifications one at a time, under a lock, and send in
// parallel.
import { speakersIn } from '@blokaz/words/node';
import { sql } from 'drizzle-orm';
import { getBlock } from 'viem/actions';
import { generateVAPIDKeys } from 'web-push';
import { LOCKS } from '../../db/database.ts';
import { notifier } from '../../db/schema/notifications.ts';
import type { Handler } from '../../http/handler.ts';
import type { Index } from '../../indexer/follow.ts';
import { startLoop } from '../../loop.ts';
import type { Services } from '../../services.ts';
import { gather } from './gather.ts';
import { settle, takeLetters } from './outbox.ts';
import { bundle, post } from './post.ts';
import { notificationRoutes } from './routes.ts';

const EVERY_MS = 2000;

export interface Notifier {
  handlers: Handler[];
  /**
   * Sends what is due without waiting for the loop, and waits for the responses. Resolves to false if the index is
   * behind, or on an error.
   */
  flush(): Promise<boolean>;
  stop(): Promise<void>;
}

/** @param locales The folder of the catalogues. */
export async function startNotifier(
  services: Services,
  index: Index,
  locales: URL,
): Promise<Notifier> {
  const { db, chain, settings, log } = services;
  // On the very first start, begin at the current block, so that nothing earlier is notified.
  const { number: block, hash, timestamp } = await getBlock(chain.client);
  const first = { block, hash, time: Number(timestamp), searchedAt: Date.now() };
  await db
    .insert(notifier)
    .values({ id: 1, ...first, ...generateVAPIDKeys() })
    .onConflictDoNothing();
  const { publicKey, privateKey } = (await db.select().from(notifier))[0]!;
  const poster = { settings, log, vapid: { publicKey, privateKey } };
  const speakerOf = speakersIn(locales);
  const warn = (err: unknown): void => log.warn({ err }, 'Notifications had a fault');
  /** The HTTP requests in flight. The loop does not wait for them, so a slow host does not delay the others. */
  const posts = new Set<Promise<void>>();

  async function round(): Promise<boolean> {
    // With the index behind, a notification could be about something that is no longer true.
    if (!index.status().isLive) return false;
    const { letters, now } = await db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.notifications})`);
      const now = await gather(tx);
      return { now, letters: now === undefined ? [] : await takeLetters(tx, now, speakerOf) };
    });
    for (const some of bundle(letters)) {
      const posting = post(poster, some, now!)
        .then(async (outcomes) => {
          for (const [place, letter] of some.entries()) await settle(db, letter, outcomes[place]!);
        })
        .catch(warn)
        .finally(() => posts.delete(posting));
      posts.add(posting);
    }
    return now !== undefined;
  }

  const loop = startLoop({ name: 'The notifier', log, work: round, restAfter: () => EVERY_MS });
  const unsubscribe = index.subscribe(({ events }) => events.length > 0 && loop.runNow());

  return {
    handlers: notificationRoutes(services, publicKey),
    async flush() {
      for (;;) {
        await Promise.all(posts);
        const hasRun = await loop.runNow();
        if (posts.size === 0) return hasRun === true;
      }
    },
    async stop() {
      unsubscribe();
      await loop.stop();
      await Promise.all(posts);
    },
  };
}
