import { LRUCache } from 'lru-cache';

/** Makes a cache that runs `work` once for each key and keeps the result for `ms`. Failures are not cached. */
export function cacheFor<Result extends object | boolean>(
  ms: number,
): (key: string, work: () => Promise<Result>) => Promise<Result> {
  const cache = new LRUCache<string, Result, () => Promise<Result>>({
    max: 2000,
    ttl: ms,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
  return (key, work) => cache.forceFetch(key, { context: work });
}
