// Searching and sorting a list of contests. Both need the server's index.
import { listIndexOrChain } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { usePlayer } from '../../chain/wallets/player.ts';
import { useSettled } from '../../platform/ui/useSettled.ts';
import { t } from '../../platform/words.ts';

interface Lobby {
  controls: ReactNode;
  /** Add this to the list's query key. */
  query: { search?: string; sort: string; viewer?: string };
  /** Reads a page of the list, searched and sorted. */
  read: typeof listIndexOrChain;
}

/**
 * @param sorts Each sort order's label, and its name on the server. The first is the default.
 * @param hasFriendsFirst Whether friends' contests come first. Pass false for a list of the player's own.
 */
export function useLobby(
  placeholder: string,
  sorts: Record<string, string>,
  hasFriendsFirst: boolean,
): Lobby {
  const [params, setParams] = useSearchParams();
  const { server } = useBlokaz();
  const player = usePlayer();
  const [typed, setTyped] = useState('');
  const [isFromChain, setFromChain] = useState(false);
  const names = Object.values(sorts);
  const query = {
    search: useSettled(typed.trim(), 300) || undefined,
    sort: names.find((name) => name === params.get('sort')) ?? names[0]!,
    viewer: hasFriendsFirst ? player : undefined,
  };
  const controls = server && (
    <>
      <search className="flex gap-2">
        <input
          type="search"
          aria-label={t('Search')}
          maxLength={100}
          placeholder={placeholder}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="field min-w-0 flex-1"
        />
        <select
          aria-label={t('Sort by')}
          value={query.sort}
          onChange={({ target }) =>
            setParams((before) => ({ ...Object.fromEntries(before), sort: target.value }), {
              replace: true,
            })
          }
          className="field w-auto!"
        >
          {Object.entries(sorts).map(([label, name]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </search>
      {isFromChain && (
        <p role="status" className="-mt-2 text-xs text-muted">
          {t(
            'Searching and sorting need Blokaz’s server, which is behind or not answering. These are the newest.',
          )}
        </p>
      )}
    </>
  );
  return {
    controls,
    query,
    async read(blokaz, cursor, { route, input, fromChain }) {
      let hasFallenBack = false;
      const page = await listIndexOrChain(blokaz, cursor, {
        route,
        input: { ...(input as object), ...query },
        fromChain(from) {
          hasFallenBack = true;
          return fromChain(from);
        },
      });
      setFromChain(hasFallenBack);
      return page;
    },
  };
}
