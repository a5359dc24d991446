// Versus's reads and presses, as the account that plays it.
import * as api from '@blokaz/api';
import type { Blokaz, BlokazError } from '@blokaz/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { findAccount } from '../../chain/server/quietAccount.ts';
import { callAs } from '../../chain/server/session.ts';
import { useAnswer } from '../../chain/server/useAnswer.ts';
import { useServerMutation } from '../../chain/server/useServerMutation.tsx';
import { useSession, type Player } from '../../chain/wallets/player.ts';
import { versus } from '../../game/runs/savedVersus.ts';
import { watchFromNowOn } from '../../platform/storage/settings.ts';

type Own = api.AnswerOf<typeof api.listOwnMatches>;

const NEWS_MS = 20_000;

/** A match with the account that plays it, and when it was read, in unix milliseconds. */
export interface Held {
  match: api.Match;
  account: Player;
  at: number;
}

/** The match that was just started, so that its screen need not read it again. */
let justSeated: Held | undefined;

/** Someone who has deleted their profile has nothing to read. */
const unlessSignedOut = (error: BlokazError): Promise<never> | null =>
  error.code === 'signed-out' ? null : Promise.reject(error);

/** The player's own game at a match's table, or null. */
export async function readHeld(blokaz: Blokaz, player: Player, id: string): Promise<Held | null> {
  const seated = justSeated;
  justSeated = undefined;
  if (seated?.match.id === id) return seated;
  const account = await findAccount(blokaz, player, false);
  const found =
    account && (await callAs(blokaz, account, api.getOwnMatch, { id }).catch(unlessSignedOut));
  return found?.match ? { match: found.match, account: account!, at: Date.now() } : null;
}

/** A button's work that takes a seat, and then opens the match. */
export function useSeating<Of extends api.Route<api.Route['input'], typeof api.quickMatch.answer>>(
  route: Of,
  input: api.InputOf<Of>,
): ReturnType<typeof useServerMutation> {
  const [path, navigate] = useLocation();
  return useServerMutation(async (blokaz, player) => {
    const account = (await findAccount(blokaz, player, true))!;
    const match = (await callAs(blokaz, account, route, input, {
      startsAgain: true,
      mayPrompt: true,
    })) as api.Match;
    watchFromNowOn();
    justSeated = { match, account, at: Date.now() };
    // It opens here, and not once everything on screen has been read again, since its clock is running.
    navigate(`/v/${match.id}`, { replace: path.startsWith('/v/') });
  });
}

/** The player's matches and news, and the account that they are under. It is null for someone who has not played. */
export function useOwnMatches(): UseQueryResult<(Own & { account: Player['address'] }) | null> {
  const blokaz = useBlokaz();
  const { player, isFinding } = useSession();
  return useQuery({
    queryKey: ['people', 'matches', player?.address],
    async queryFn() {
      const account = await findAccount(blokaz, player!, false);
      const own =
        account && (await callAs(blokaz, account, api.listOwnMatches, {}).catch(unlessSignedOut));
      return own && { ...own, account: account!.address };
    },
    enabled: Boolean(blokaz.server && player) && !isFinding,
    staleTime: 0,
    refetchInterval: NEWS_MS,
  });
}

/** The player's own rating. Its wins are noted for the achievements. */
export function useOwnRating(
  address: Player['address'] | undefined,
): UseQueryResult<api.AnswerOf<typeof api.getRating>> {
  const query = useAnswer(api.getRating, address && { address });
  const won = query.data?.won ?? 0;
  useEffect(() => {
    if (won > versus.get().won) versus.update((saved) => ({ ...saved, won }));
  }, [won]);
  return query;
}
