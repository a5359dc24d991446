import type { Blokaz } from '@blokaz/sdk';
import { QueryClient, type Query } from '@tanstack/react-query';
import { stringify } from 'viem';
import { createStore } from 'zustand/vanilla';
import { unixNow } from '../../platform/ui/useNow.ts';
import { isNetworkUp } from './connection.ts';
import { isPushed, listenForChanges } from './push.ts';
import { refetch } from './refetch.ts';

/** The polling interval, or "beat", for when no server pushes changes. Polling together lets reads share a request. */
const BEAT_MS = 10_000;
/** After a change, read again this much later, in case the first read reached a lagging node. */
const SECOND_READ_MS = 1500;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      queryKeyHashFn: (key) => stringify(key),
      // The RPC transport does its own retries.
      retry: false,
      staleTime: 2000,
      // When offline, fail with an error. By default the query would pause silently.
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});

/** Fires on each poll, and on each change that the server pushes. With no `topics`, anything may have changed. */
export const beats = createStore<{ topics?: string[] }>(() => ({}));

/** Whether any watched topic has changed. A name that ends in a colon, such as `duel:`, matches by prefix. */
export function hasChanged(watched: string[], topics: string[] | undefined): boolean {
  return (
    !topics ||
    watched.some((name) =>
      topics.some((topic) => (name.endsWith(':') ? topic.startsWith(name) : topic === name)),
    )
  );
}

/** The topics that a query watches: its `meta.watch`, or else `player:<address>` for each address in its key. */
function watchedBy({ meta, queryHash }: Query): string[] {
  const named = queryHash.match(/0x[\da-f]{40}\b/gi)?.map((address) => `player:${address}`);
  return (meta?.watch as string[] | undefined) ?? named ?? [];
}

const reread = (predicate: (query: Query) => boolean): void => refetch(queryClient, predicate);

const hasFailed = ({ state }: Query): boolean => state.status === 'error';

/** One poll: refetches failed queries, and those that are due. `meta.beats` is a query's interval, counted in polls. */
function beat(count = 1): void {
  reread((query) => hasFailed(query) || count % Number(query.meta?.beats) === 0);
  beats.setState({}, true);
}

function tell(topics: string[]): void {
  reread((query) => Boolean(query.meta?.beats) && hasChanged(watchedBy(query), topics));
  beats.setState({ topics }, true);
}

export function startBeating({ server }: Blokaz): void {
  let count = 0;
  setInterval(() => {
    if (document.hidden) return;
    if (isPushed.getState()) reread(hasFailed);
    else beat(++count);
  }, BEAT_MS);
  isNetworkUp.subscribe((isUp) => isUp && beat());
  if (!server) return;

  // Changes may have been missed while the stream was down, so refetch every polled query.
  isPushed.subscribe((isOn) => isOn && beat(0));
  let unconfirmed: string[] = [];
  listenForChanges(server.url, ({ time, topics }) => {
    queryClient.setQueryData(['clock'], time - unixNow());
    if (topics.includes('*')) return beat(0);
    if (topics.length === 0) return;
    tell(topics);
    if (unconfirmed.length === 0) setTimeout(() => tell(unconfirmed.splice(0)), SECOND_READ_MS);
    unconfirmed = [...unconfirmed, ...topics];
  });
}

/** Refetches everything on screen, such as after an action. */
export async function refresh(): Promise<void> {
  setTimeout(beat, SECOND_READ_MS);
  await queryClient.invalidateQueries();
}
