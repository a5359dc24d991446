// The chain knows nothing of moderation, so a tournament that is read from it is held against the server's list.
import * as api from '@blokaz/api';
import { callServer, type Blokaz, type Tournament } from '@blokaz/sdk';
import { queryClient } from '../../chain/reading/queries.ts';

const KEY = ['hidden'];
const FRESH_MS = 60_000;

export type Screened = Tournament & { isHidden?: true };

/** Gives the function that takes a hidden tournament's name away. With no answer, the last list stands. */
export async function readScreen(blokaz: Blokaz): Promise<(tournament: Tournament) => Screened> {
  const hidden = await queryClient.fetchQuery({
    queryKey: KEY,
    queryFn: () =>
      callServer(blokaz, api.getHidden, {}).then(
        ({ tournaments }) => tournaments,
        () => queryClient.getQueryData<string[]>(KEY) ?? [],
      ),
    staleTime: FRESH_MS,
  });
  return (tournament) =>
    hidden.includes(String(tournament.series?.firstId ?? tournament.id))
      ? { ...tournament, terms: { ...tournament.terms, name: '' }, isHidden: true }
      : tournament;
}
