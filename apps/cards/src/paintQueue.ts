import { LRUCache } from 'lru-cache';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Svg } from './art.ts';
import type { BuiltArt } from './render.ts';

type Png = Uint8Array<ArrayBuffer>;

const CACHE_BYTES = 20_000_000;
/** With this many waiting, one more would not be drawn before its reader gives up. */
const MOST_WAITING = 20;

/** Makes the function that draws a card: off the main thread, one at a time, and only once for the same drawing. */
export function createPaintQueue({ painter }: BuiltArt): (svg: Svg) => Promise<Png> {
  const inTurn = pLimit(1);
  let worker: Worker | undefined;

  async function paint(svg: string): Promise<Png> {
    worker ??= new Worker(painter, { workerData: new URL('.', painter).href }).once(
      'error',
      () => (worker = undefined),
    );
    worker.postMessage(svg);
    // An idle worker must not keep the process running.
    const [png] = await once(worker, 'message').finally(() => worker?.unref());
    return png;
  }

  const cache = new LRUCache<string, Png>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (png, svg) => png.length + svg.length,
    fetchMethod: (svg) =>
      inTurn.pendingCount < MOST_WAITING
        ? inTurn(paint, svg)
        : Promise.reject(new Error('Too many cards are waiting.')),
  });
  return (svg) => cache.forceFetch(String(svg));
}
