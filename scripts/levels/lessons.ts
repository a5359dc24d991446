// The levels that teach. Each is won by the three moves that a hand points at.
import { GameSession, RELAXED_RULES_VERSION } from '@blokaz/engine';
import type { Level } from '../../apps/web/src/features/adventure/level.ts';
import { toColors } from './pictures.ts';

interface Lesson extends Pick<Level, 'gems' | 'ice' | 'score' | 'streak' | 'lines'> {
  board: string;
  /** The shape in each slot of the tray, and the row and column where it goes. */
  trio: [shape: string, row: number, col: number][];
}

/** By level. */
export const LESSONS: Record<number, Lesson> = {
  // A full row clears.
  1: {
    board: `
      .........
      .........
      ggg...ggg
      .........
      yy.....yy
      .........
      pppp.pppp
      .........
      .........`,
    trio: [
      ['I3H', 2, 3],
      ['I5H', 4, 2],
      ['S1', 6, 4],
    ],
    lines: 3,
  },
  // So does a column, and two can clear at once.
  2: {
    board: `
      gy..p..yg
      gy..p..yg
      gy..p..yg
      .........
      .........
      gy.....yg
      gy..p..yg
      gy..p..yg
      gy..p..yg`,
    trio: [
      ['I3V', 3, 4],
      ['O2', 3, 0],
      ['O2', 3, 7],
    ],
    lines: 5,
  },
  // A gem is collected when its block clears.
  3: {
    board: `
      .........
      vvv...vvv
      .........
      .........
      rrrr.rrrr
      .........
      .........
      vvv...vvv
      .........`,
    trio: [
      ['I3H', 1, 3],
      ['S1', 4, 4],
      ['I3H', 7, 3],
    ],
    gems: [10, 16, 38, 42, 64, 70],
  },
  // Ice takes two clears: here its row, and then its column.
  13: {
    board: `
      ..b...b..
      ..b...b..
      ..b...b..
      .........
      vvv...vvv
      .........
      ..b...b..
      ..b...b..
      ..b...b..`,
    trio: [
      ['I3H', 4, 3],
      ['I3V', 3, 2],
      ['I3V', 3, 6],
    ],
    ice: [38, 42],
  },
  // Lines that clear together score the most.
  25: {
    board: `
      yyyy.yyyy
      .........
      oooo.oooo
      oooo.oooo
      .........
      .........
      rrr...rrr
      rrr...rrr
      rrr...rrr`,
    trio: [
      ['S1', 0, 4],
      ['D2', 2, 4],
      ['O3', 6, 3],
    ],
    score: 1000,
  },
  // Each move that clears adds to a streak.
  37: {
    board: `
      .........
      .........
      yyyy.yyyy
      .........
      ooo...ooo
      .........
      rr.....rr
      .........
      .........`,
    trio: [
      ['S1', 2, 4],
      ['I3H', 4, 3],
      ['I5H', 6, 2],
    ],
    streak: 3,
  },
};

export function makeLesson({ board, trio, ...goal }: Lesson): Level {
  const startGrid = Uint8Array.from(toColors(board));
  const dealsTrio = (deal: number): boolean =>
    new GameSession(BigInt(deal), {
      rulesVersion: RELAXED_RULES_VERSION,
      startGrid,
    }).currentPieces.every((piece, slot) => piece!.id === trio[slot]![0]);
  let deal = 1;
  while (!dealsTrio(deal)) deal++;
  const guide = trio.map(([, row, col], slot) => `${slot}${row}${col}`).join('');
  return { grid: startGrid.join(''), deal, moves: [30, 15, 6], ...goal, guide };
}
