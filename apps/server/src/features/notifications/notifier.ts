// Every instance runs this. They take turns to find and claim news, and then post it side by side.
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
  /** Sends what is due, as happens anyway, and waits for the answers. False if the index is behind, or on a fault. */
  flush(): Promise<boolean>;
  stop(): Promise<void>;
}

export async function startNotifier(services: Services, index: Index): Promise<Notifier> {
  const { db, chain, settings, log } = services;
  // What happened before the first start is old news.
  const { number: block, hash, timestamp } = await getBlock(chain.client);
  const first = { block, hash, time: Number(timestamp), searchedAt: Date.now() };
  await db
    .insert(notifier)
    .values({ id: 1, ...first, ...generateVAPIDKeys() })
    .onConflictDoNothing();
  const { publicKey, privateKey } = (await db.select().from(notifier))[0]!;
  const poster = { settings, log, vapid: { publicKey, privateKey } };
  const warn = (err: unknown): void => log.warn({ err }, 'Notifications had a fault');
  /** No round waits for these, so a slow host holds up no other. */
  const posts = new Set<Promise<void>>();

  async function round(): Promise<boolean> {
    // An index that is behind cannot say what is still true.
    if (!index.status().isLive) return false;
    const { letters, now } = await db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.notifications})`);
      const now = await gather(tx);
      return { now, letters: now === undefined ? [] : await takeLetters(tx, now) };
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
