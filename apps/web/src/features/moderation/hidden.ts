// The chain knows nothing of moderation, so tournaments read from it are checked against the server's hidden list.
import * as api from '@blokaz/api';
import { callServer, getTournament, type Blokaz, type Tournament } from '@blokaz/sdk';
import { queryClient } from '../../chain/reading/queries.ts';

const KEY = ['hidden'];
const FRESH_MS = 60_000;

export type Screened = Tournament & { isHidden?: true };

/** Returns a function that blanks a hidden tournament's name. If the server fails, the cached list is used. */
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

/** A tournament, with no name if it is hidden. */
export async function readScreened(blokaz: Blokaz, id: bigint): Promise<Screened | null> {
  const [tournament, screen] = await Promise.all([getTournament(blokaz, id), readScreen(blokaz)]);
  return tournament && screen(tournament);
}
