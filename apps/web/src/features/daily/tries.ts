import { playReplay, RULES_VERSION } from '@blokaz/engine';
import { readMoves } from '../../game/runs/script.ts';
import { formatDate } from '../../platform/format.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { dailyTries, type DailyTry } from './savedTries.ts';

export function scoreOf({ day, moves }: Pick<DailyTry, 'day' | 'moves'>): number {
  return playReplay({ rulesVersion: RULES_VERSION, deal: BigInt(day), moves: readMoves(moves) })
    .score;
}

/** The score that counts for a day: the server's, or else that of this device's first try. */
export const standingScore = (first: DailyTry): number => first.score ?? scoreOf(first);

export function useFirstTry(day: number): DailyTry | undefined {
  return useSaved(dailyTries).all.find((one) => one.day === day);
}

/** Such as "Dec 26". */
export function formatDay(day: number): string {
  return formatDate(day * 86_400, { month: 'short', day: 'numeric', timeZone: 'UTC' });
}
