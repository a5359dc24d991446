import { GameSession } from '@blokaz/engine';
import { streakAt } from '../../game/runs/dailyStreak.ts';
import { readMoves } from '../../game/runs/script.ts';
import { stats } from '../../game/runs/stats.ts';
import { formatPercent } from '../../platform/format.ts';
import { linkTo, share } from '../../platform/sharing/share.ts';
import { unixNow } from '../../platform/ui/useNow.ts';
import { t } from '../../platform/words.ts';
import { dailyTries, type DailyTry } from './savedTries.ts';
import { formatDay } from './tries.ts';

const SQUARES = 9;
const MOVES_A_SQUARE = 10;

/** Caches the percentile last shown for each day. Sharing must follow a press at once, with no time for a request. */
export const percentiles = new Map<number, number>();

/** A square for every ten moves, coloured by how many lines they cleared. Black means that the game had ended. */
function drawPace(lines: number[]): string {
  return Array.from({ length: SQUARES }, (_, index) => {
    const cleared = lines[index];
    if (cleared === undefined) return '⬛';
    return cleared >= 5 ? '🟩' : cleared >= 3 ? '🟨' : '🟧';
  }).join('');
}

/** Shares a score and its row of squares, without giving away any piece, move or board. */
export function shareDaily({ id, day, moves }: Pick<DailyTry, 'id' | 'day' | 'moves'>): void {
  const game = new GameSession(BigInt(day));
  const lines: number[] = [];
  readMoves(moves).forEach(({ pieceIndex, row, col }, index) => {
    const square = Math.floor(index / MOVES_A_SQUARE);
    const before = game.totalLines;
    game.placePiece(pieceIndex, row, col);
    lines[square] = (lines[square] ?? 0) + game.totalLines - before;
  });
  const first = dailyTries.get().all.find((one) => one.day === day);
  const isFirst = first?.id === id && first.outcome !== 'second';
  const percentile = isFirst && percentiles.get(day);
  const streak = streakAt(stats.get().dailies, unixNow());
  const boasts = [
    first && (isFirst ? t('First try') : t('Not my first try')),
    percentile && t('better than {percent}', { percent: formatPercent(percentile / 100) }),
    streak > 1 &&
      t('{count, plural, one {# day in a row} other {# days in a row}}', { count: streak }),
  ];
  const text = [
    t('{count, plural, one {Blokaz Daily, {day}: # point} other {Blokaz Daily, {day}: # points}}', {
      count: game.score,
      day: formatDay(day),
    }),
    drawPace(lines),
    boasts.filter(Boolean).join(' · '),
  ];
  void share(text.filter(Boolean).join('\n'), linkTo('/daily'));
}
