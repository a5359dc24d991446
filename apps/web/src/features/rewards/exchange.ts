import { askServer, type Blokaz } from '@blokaz/sdk';
import { askAs, findSession } from '../../chain/server/session.ts';
import type { Player } from '../../chain/wallets/player.ts';
import { guests } from '../../chain/wallets/guests.ts';
import { savedProgress, type Progress } from './savedProgress.ts';
import { unixNow } from '../../platform/ui/useNow.ts';
import { settleProgress } from './credit.ts';
import { findAhead, merge } from './merge.ts';

/** The server's limit for one request. */
const MOST_SENT = 400;

export type Outcome = 'saved' | 'saved-to-guest' | 'signed-out' | 'other-player';

interface Manner {
  /** The player has just pressed the button, so their wallet may prompt, and this profile takes over. */
  isAsked?: boolean;
  /** Another device may have played since the profile was last read. */
  rereads?: boolean;
}

/** What the profile is known to hold. A new session may be that of a profile deleted and begun again. */
let known: { token?: string; values: Progress } | undefined;

/** Merges this device's progress and the player's profile, each into the other. */
export async function exchangeProgress(
  blokaz: Blokaz,
  player: Player,
  { isAsked, rereads }: Manner = {},
): Promise<Outcome> {
  const { address, kind } = player;
  const { wallet = address } = savedProgress.get();
  // A merge cannot be undone, so two players on one device are not mixed unasked.
  if (wallet !== address && !isAsked) return 'other-player';
  const session = (): ReturnType<typeof findSession> => findSession(blokaz, address);
  const hasCode = guests.get().all.some((guest) => guest.address === address && guest.isSaved);
  if (!isAsked && !session() && !hasCode) return 'signed-out';

  function ask<Answer>(body?: object): Promise<Answer> {
    const kept = session();
    // If a live session is refused, the profile was deleted elsewhere, and signing in would refill it.
    return kept && kept.expiresAt > unixNow() && !isAsked
      ? askServer(blokaz, 'me/progress', { body, token: kept.token })
      : askAs(blokaz, player, 'me/progress', { body }, { mayPrompt: isAsked });
  }

  try {
    if (!known || known.token !== session()?.token || rereads || isAsked) {
      const { progress } = await ask<{ progress: Progress }>();
      known = { token: session()?.token, values: progress };
      savedProgress.update((all) => ({ ...all, wallet: kind === 'guest' ? undefined : address }));
      settleProgress(progress);
    }
    const ahead = findAhead(savedProgress.get().values, known.values);
    while (ahead.length > 0) {
      const progress = Object.fromEntries(ahead.splice(0, MOST_SENT));
      await ask({ progress });
      known.values = merge(known.values, progress);
    }
  } catch (error) {
    if ((error as { code?: string }).code !== 'signed-out') throw error;
    known = undefined;
    return 'signed-out';
  }
  return kind === 'guest' ? 'saved-to-guest' : 'saved';
}
