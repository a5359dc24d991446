import * as api from '@blokaz/api';
import { explainError, type Blokaz } from '@blokaz/sdk';
import { appError } from '../../chain/appError.ts';
import { connectOnce } from '../../chain/ChainProvider.tsx';
import { queryClient } from '../../chain/reading/queries.ts';
import { sessions } from '../../chain/server/savedSessions.ts';
import { callAs } from '../../chain/server/session.ts';
import { guests } from '../../chain/wallets/guests.ts';
import { isCurrentPerson, isGuessed } from '../../chain/wallets/people.ts';
import { playerStore, type Player } from '../../chain/wallets/player.ts';
import { readMoves } from '../../game/runs/script.ts';
import { stats } from '../../game/runs/stats.ts';
import { dailyTries, type DailyTry } from './savedTries.ts';
import { scoreOf } from './tries.ts';

export { wordError } from '../../chain/wordError.ts';

/** The refusals that a retry would not change. */
const FINAL = ['too-early', 'too-late', 'illegal-move'];

type Answer = api.AnswerOf<typeof api.sendDailyTry>;

function settle({ id }: DailyTry, end: Pick<DailyTry, 'outcome' | 'score'>): void {
  dailyTries.update(({ all }) => ({
    version: 1,
    all: all.map((one) => (one.id === id ? { ...one, ...end } : one)),
  }));
}

/** Adds the days played on other devices to this device's streak and calendar. */
function adoptDays({ played }: Answer): void {
  stats.update((all) => {
    const known = new Set(all.dailies.map(({ day }) => day));
    const added = played
      .filter(({ day }) => !known.has(day))
      .map(({ day, date, score }) => ({ day, date, best: score }));
    return { ...all, dailies: [...all.dailies, ...added].sort((a, b) => a.day - b.day) };
  });
}

async function deliver(
  blokaz: Blokaz,
  player: Player,
  one: DailyTry,
  mayPrompt: boolean,
): Promise<void> {
  const { day } = one;
  const input = {
    day,
    moves: readMoves(one.moves),
    date: stats.get().dailies.find((played) => played.day === day)?.date,
    utcOffset: -new Date().getTimezoneOffset(),
  };
  try {
    const answer = await callAs(blokaz, player, api.sendDailyTry, input, {
      mayPrompt,
      startsAgain: mayPrompt,
    });
    // Somebody else has begun to play meanwhile. The try is sent again when its player is back.
    if (!isCurrentPerson(player.address)) return;
    const { score } = answer.first;
    adoptDays(answer);
    settle(one, { outcome: score === scoreOf(one) ? 'counted' : 'second', score });
    void queryClient.invalidateQueries({ queryKey: ['daily'] });
  } catch (cause) {
    const error = explainError(cause);
    if (!FINAL.includes(error.code)) throw error;
    settle(one, { outcome: error.code });
  }
}

/** Sends the unsent tries as the current player. `onChange` is called when the player or their session changes. */
export async function deliverTries(
  blokaz: Blokaz,
  mayPrompt: boolean,
  onChange: () => void,
): Promise<void> {
  // Subscribing the same function again has no effect, so these listeners do not pile up.
  playerStore.subscribe(onChange);
  sessions.store.subscribe(onChange);
  guests.store.subscribe(onChange);
  await connectOnce();
  const { player, isFinding } = playerStore.getState();
  // Wait for a wallet that is still connecting, or its try would be sent as the guest's.
  if (isFinding) return;
  if (!player) throw appError('no-player.daily');
  if (isGuessed(player.address)) throw appError('unknown.guessed');
  for (const one of dailyTries.get().all)
    if (!one.outcome && isCurrentPerson(player.address))
      await deliver(blokaz, player, one, mayPrompt);
}
