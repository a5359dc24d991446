import * as api from '@blokaz/api';
import type { Blokaz } from '@blokaz/sdk';
import { appError } from '../../chain/appError.ts';
import { callAs, findSession } from '../../chain/server/session.ts';
import { guests } from '../../chain/wallets/guests.ts';
import { isCurrentPerson, isGuessed } from '../../chain/wallets/people.ts';
import type { Player } from '../../chain/wallets/player.ts';
import { settleProgress } from './credit.ts';
import { findAhead, merge } from './merge.ts';
import { savedProgress, type Progress } from './savedProgress.ts';

/** The most entries that the server accepts in one request. */
const MOST_SENT = 400;

export type Outcome = 'saved' | 'saved-to-guest' | 'signed-out';

interface Manner {
  /** The player has just pressed the button, so their wallet may prompt. */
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

  const session = (): ReturnType<typeof findSession> => findSession(blokaz, address);
  const hasCode = guests.get().all.some((guest) => guest.address === address && guest.isSaved);
  if (!isCurrentPerson(address) || (!isAsked && !session() && !hasCode)) return 'signed-out';

  if (isGuessed(address)) throw appError('unknown.guessed');

  async function call<Of extends api.Route>(
    route: Of,
    input: api.InputOf<Of>,
  ): Promise<api.AnswerOf<Of>> {
    const answer = await callAs(blokaz, player, route, input, {
      mayPrompt: isAsked,
      startsAgain: isAsked,
    });
    // Somebody else has begun to play meanwhile, and a merge cannot be undone.
    if (!isCurrentPerson(address)) throw appError('signed-out');
    return answer;
  }

  try {
    if (!known || known.token !== session()?.token || rereads || isAsked) {
      const { progress } = await call(api.getProgress, {});
      known = { token: session()?.token, values: progress };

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
