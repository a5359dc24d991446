import type { Blokaz } from '@blokaz/sdk';
import { QueryClient, type Query } from '@tanstack/react-query';
import { stringify } from 'viem';
import { createStore } from 'zustand/vanilla';
import { unixNow } from '../../platform/ui/useNow.ts';
import { isNetworkUp } from './connection.ts';
import { isPushed, listenForChanges } from './push.ts';

/** With no server, all that an idle page reads, it reads together on this beat, which makes it one request. */
const BEAT_MS = 10_000;
/** What has just changed is read once more after this long, in case the first read met a lagging node. */
const SECOND_READ_MS = 1500;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      queryKeyHashFn: (key) => stringify(key),
      // The transport has tried again already.
      retry: false,
      staleTime: 2000,
      // When offline, say so, and do not wait in silence.
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});

/** Each beat, and each change that the server tells of. With no `topics`, anything may have changed. */
export const beats = createStore<{ topics?: string[] }>(() => ({}));

/** Whether one of these topics has changed. One that ends in a colon, such as `duel:`, is any of its kind. */
export function hasChanged(watched: string[], topics: string[] | undefined): boolean {
  return (
    !topics ||
    watched.some((name) =>
      topics.some((topic) => (name.endsWith(':') ? topic.startsWith(name) : topic === name)),
    )
  );
}

/** What a read watches. Unless it says, that is each player whom its key names. */
function watchedBy({ meta, queryHash }: Query): string[] {
  const named = queryHash.match(/0x[\da-f]{40}\b/gi)?.map((address) => `player:${address}`);
  return (meta?.watch as string[] | undefined) ?? named ?? [];
}

function reread(predicate: (query: Query) => boolean): void {
  void queryClient.refetchQueries({ type: 'active', predicate }, { cancelRefetch: false });
}

const hasFailed = ({ state }: Query): boolean => state.status === 'error';

/** Reads again what has failed, and what asks to be read every `meta.beats`. */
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

  // Changes may have been missed until now.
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

/** Reads everything on screen again, as after an action. */
export async function refresh(): Promise<void> {
  setTimeout(beat, SECOND_READ_MS);
  await queryClient.invalidateQueries();
}
