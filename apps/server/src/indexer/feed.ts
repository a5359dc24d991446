// What has happened, as a list for programs and as a stream for pages.
import { and, asc, eq, gte } from 'drizzle-orm';
import * as v from 'valibot';
import { stringify } from 'viem';
import { big, bytes, object } from '../http/fields.ts';
import { route, type Route } from '../http/route.ts';
import type { Index } from './follow.ts';
import { blockOf } from './logs.ts';
import type { Db } from '../db/database.ts';
import { events } from '../db/schema/indexer.ts';
import { Refusal } from '../http/refusal.ts';
import { freshness, freshnessOf, pageOf, paging } from './shapes.ts';

const HEARTBEAT_MS = 5000;
const MOST_STREAMS = 10_000;
/** A page that has left this many messages unread is cut off. */
const MOST_UNREAD = 100;

const eventSchema = v.object({
  ...{ id: big, block: big, time: v.number(), hash: bytes, contract: v.string(), name: v.string() },
  ...{ args: v.record(v.string(), v.unknown()), subject: v.string() },
});

type Stream = ReadableStreamDefaultController<Uint8Array>;

export function startFeed(db: Db, index: Index): { routes: Route[]; stop(): Promise<void> } {
  const streams = new Set<Stream>();
  const message = (topics: string[]): Uint8Array =>
    Buffer.from(`data: ${stringify({ ...index.status(), topics })}\n\n`);
  const end = (stream: Stream): void => void (streams.delete(stream) && stream.close());

  function send(topics: string[]): void {
    const bytesToSend = message(topics);
    for (const stream of streams) {
      if (stream.desiredSize! < -MOST_UNREAD) end(stream);
      else stream.enqueue(bytesToSend);
    }
  }
  const heartbeat = setInterval(() => send([]), HEARTBEAT_MS);
  const unsubscribe = index.subscribe(({ topics }) => topics.length > 0 && send(topics));

  const routes = [
    route({
      method: 'get',
      path: '/events',
      summary:
        'The contracts’ events, oldest first. `next` is never 0: ask again with it for newer ones. A reorganisation can replace those of the last few blocks',
      input: object({
        subject: v.optional(
          v.pipe(
            v.string(),
            v.regex(/^[\w:]{1,120}$/, 'must be such as game:1, tournament:2, part:2:0x… or duel:3'),
          ),
        ),
        ...paging,
      }),
      answer: pageOf(eventSchema),
      async handle({ subject, cursor, limit }) {
        const fresh = freshnessOf(index);
        const rows = await db
          .select()
          .from(events)
          .where(
            and(gte(events.id, cursor ?? 0n), subject ? eq(events.subject, subject) : undefined),
          )
          .orderBy(asc(events.id))
          .limit(limit);
        const next = rows.length > 0 ? rows.at(-1)!.id + 1n : cursor || 1n;
        return { ...fresh, items: rows.map((row) => ({ ...row, block: blockOf(row.id) })), next };
      },
    }),
    route({
      method: 'get',
      path: '/changes',
      summary:
        'Server-sent events, each of this shape: one as soon as the index changes, and one every five seconds. A topic is such as player:0x…, game:1, tournament:2, duel:3, week:2900, admin, or * for anything',
      input: object({}),
      answer: v.object({ ...freshness, time: v.number(), topics: v.array(v.string()) }),
      perMinute: 120,
      async handle() {
        if (streams.size >= MOST_STREAMS)
          throw new Refusal('busy', 'Blokaz’s server has too many open pages.');
        let own: Stream;
        const body = new ReadableStream<Uint8Array>({
          start(stream) {
            streams.add((own = stream));
            stream.enqueue(message([]));
          },
          cancel: () => void streams.delete(own),
        });
        const headers = {
          'Content-Type': 'text/event-stream',
          'Cache-Control': 'no-store',
          'X-Accel-Buffering': 'no',
        };
        return new Response(body, { headers });
      },
    }),
  ];

  return {
    routes,
    async stop() {
      clearInterval(heartbeat);
      unsubscribe();
      streams.forEach(end);
    },
  };
}
