import * as api from '@blokaz/api';
import { callServer, type Blokaz } from '@blokaz/sdk';
import { callAs, findSession } from '../../chain/server/session.ts';
import { guests } from '../../chain/wallets/guests.ts';
import type { Player } from '../../chain/wallets/player.ts';
import { unixNow } from '../../platform/ui/useNow.ts';
import { settleProgress } from './credit.ts';
import { findAhead, merge } from './merge.ts';
import { savedProgress, type Progress } from './savedProgress.ts';

/** The most entries that the server accepts in one request. */
const MOST_SENT = 400;

export type Outcome = 'saved' | 'saved-to-guest' | 'signed-out' | 'other-player';

interface Manner {
  /** The player pressed the button, so their wallet may prompt, and this device switches to their profile. */
  isAsked?: boolean;
  /** Fetch the profile again, since another device may have played since the last fetch. */
  rereads?: boolean;
}

/** A cache of the profile's progress. It is valid for one session, since the profile may be deleted and recreated. */
let known: { token?: string; values: Progress } | undefined;

/** Merges this device's progress and the player's profile, each into the other. */
export async function exchangeProgress(
  blokaz: Blokaz,
  player: Player,
  { isAsked, rereads }: Manner = {},
): Promise<Outcome> {
  const { address, kind } = player;
  const { wallet = address } = savedProgress.get();
  // A merge cannot be undone, so never mix two players' progress on one device unless the player asks.
  if (wallet !== address && !isAsked) return 'other-player';
  const session = (): ReturnType<typeof findSession> => findSession(blokaz, address);
  const hasCode = guests.get().all.some((guest) => guest.address === address && guest.isSaved);
  if (!isAsked && !session() && !hasCode) return 'signed-out';

  function call<Of extends api.Route>(
    route: Of,
    input: api.InputOf<Of>,
  ): Promise<api.AnswerOf<Of>> {
    const kept = session();
    // Do not sign in again if an unexpired session is refused: the profile was deleted, and that would recreate it.
    return kept && kept.expiresAt > unixNow() && !isAsked
      ? callServer(blokaz, route, input, kept.token)
      : callAs(blokaz, player, route, input, { mayPrompt: isAsked });
  }

  try {
    if (!known || known.token !== session()?.token || rereads || isAsked) {
      const { progress } = await call(api.getProgress, {});
      known = { token: session()?.token, values: progress };
      savedProgress.update((all) => ({ ...all, wallet: kind === 'guest' ? undefined : address }));
      settleProgress(progress);
    }
    const ahead = findAhead(savedProgress.get().values, known.values);
    while (ahead.length > 0) {
      const progress = Object.fromEntries(ahead.splice(0, MOST_SENT));
      await call(api.mergeProgress, { progress });
      known.values = merge(known.values, progress);
    }
  } catch (error) {
    if ((error as { code?: string }).code !== 'signed-out') throw error;
    known = undefined;
    return 'signed-out';
  }
  return kind === 'guest' ? 'saved-to-guest' : 'saved';
}
