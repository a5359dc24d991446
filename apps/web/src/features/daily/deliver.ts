import type { DailyDay } from '@blokaz/look';
import { BlokazError, explainError, type Blokaz } from '@blokaz/sdk';
import { connectOnce } from '../../chain/ChainProvider.tsx';
import { queryClient } from '../../chain/reading/queries.ts';
import { askAs } from '../../chain/server/session.ts';
import { useSession, type Player } from '../../chain/wallets/player.ts';
import { readMoves } from '../../game/runs/run.ts';
import { dailyTries, type DailyTry } from './savedTries.ts';
import { sessions } from '../../chain/server/savedSessions.ts';
import { stats } from '../../game/runs/stats.ts';
import { scoreOf } from './tries.ts';

/** The refusals that asking again would not change. */
const FINAL = ['too-early', 'too-late', 'illegal-move'];

interface Answer {
  first: { score: number };
  played: (DailyDay & { score: number })[];
}

function settle({ id }: DailyTry, end: Pick<DailyTry, 'outcome' | 'score'>): void {
  dailyTries.update(({ all }) => ({
    version: 1,
    all: all.map((one) => (one.id === id ? { ...one, ...end } : one)),
  }));
}

/** Days played on other devices join this one's streak and calendar. */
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
  const body = {
    day,
    moves: readMoves(one.moves),
    date: stats.get().dailies.find((played) => played.day === day)?.date,
    utcOffset: -new Date().getTimezoneOffset(),
  };
  try {
    const answer = await askAs<Answer>(blokaz, player, 'daily', { body }, { mayPrompt });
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

/** Sends the waiting tries as whoever is playing. `onChange` is told when a player comes or signs in. */
export async function deliverTries(
  blokaz: Blokaz,
  mayPrompt: boolean,
  onChange: () => void,
): Promise<void> {
  // A store keeps one function once, however often it is subscribed.
  useSession.subscribe(onChange);
  sessions.store.subscribe(onChange);
  await connectOnce();
  const { player, isFinding } = useSession.getState();
  // A guest must not take the try of a wallet that is still connecting.
  if (isFinding) return;
  if (!player) throw new BlokazError('no-player', 'Connect a wallet to put it on the board.');
  for (const one of dailyTries.get().all)
    if (!one.outcome) await deliver(blokaz, player, one, mayPrompt);
}
