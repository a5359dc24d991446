// The routes `/events`, which lists the contracts' events, and `/changes`, which streams what has changed to open
// pages.
import * as api from '@blokaz/api';
import { and, asc, eq, gte } from 'drizzle-orm';
import { stringify } from 'viem';
import { events } from '../db/schema/indexer.ts';
import { handle, type Handler } from '../http/handler.ts';
import { refusal } from '../http/refusal.ts';
import { startLoop } from '../loop.ts';
import type { Services } from '../services.ts';
import type { Index } from './follow.ts';
import { blockOf } from './logs.ts';
import { freshnessOf } from './paging.ts';

const HEARTBEAT_MS = 5000;
const MOST_STREAMS = 10_000;
/** A page that has left this many messages unread is cut off. */
const MOST_UNREAD = 100;

type Stream = ReadableStreamDefaultController<Uint8Array>;

export function startFeed({ db, index, log, settings }: Services & { index: Index }): {
  handlers: Handler[];
  stop(): Promise<void>;
} {
  /** Each open stream, with its page's IP address. */
  const streams = new Map<Stream, string>();
  const mostFromOne = Math.max(1, Math.floor(settings.rateLimit / 2));
  const message = (topics: string[]): Uint8Array =>
    Buffer.from(`data: ${stringify({ ...index.status(), topics })}\n\n`);
  const end = (stream: Stream): void => void (streams.delete(stream) && stream.close());

  function send(topics: string[]): void {
    const bytesToSend = message(topics);
    for (const stream of streams.keys()) {
      if (stream.desiredSize! < -MOST_UNREAD) end(stream);
      else stream.enqueue(bytesToSend);
    }
  }
  const heartbeat = startLoop({
    name: 'The heartbeat',
    log,
    work: async () => send([]),
    restAfter: () => HEARTBEAT_MS,
  });
  const unsubscribe = index.subscribe(({ topics }) => topics.length > 0 && send(topics));

  const handlers = [
    handle(api.listEvents, async ({ subject, cursor, limit }) => {
      const fresh = freshnessOf(index);
      const rows = await db
        .select()
        .from(events)
        .where(and(gte(events.id, cursor ?? 0n), subject ? eq(events.subject, subject) : undefined))
        .orderBy(asc(events.id))
        .limit(limit);
      const next = rows.length > 0 ? rows.at(-1)!.id + 1n : cursor || 1n;
      return { ...fresh, items: rows.map((row) => ({ ...row, block: blockOf(row.id) })), next };
    }),
    handle(api.streamChanges, async (_input, { network }) => {
      if ([...streams.values()].filter((one) => one === network).length >= mostFromOne)
        throw refusal('rate-limit.streams', { count: mostFromOne });
      if (streams.size >= MOST_STREAMS) throw refusal('busy.streams');
      let own: Stream;
      const body = new ReadableStream<Uint8Array>({
        start(stream) {
          streams.set((own = stream), network);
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
    }),
  ];

  return {
    handlers,
    async stop() {
      await heartbeat.stop();
      unsubscribe();
      [...streams.keys()].forEach(end);
    },
  };
}
