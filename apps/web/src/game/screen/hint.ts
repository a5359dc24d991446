import {
  BOARD_SIZE,
  canPlace,
  cloneGrid,
  findFullLines,
  placeShape,
  type Move,
} from '@blokaz/engine';
import { t } from '../../platform/words.ts';
import type { GameState } from '../play/state.ts';

/** What a first game teaches: how to move, and then, once it can be done, how to clear a line. */
export function lessonFor({ grid, tray, moveCount }: GameState): { text: string; move?: Move } {
  if (moveCount === 0) {
    return { text: t('Drag a piece onto the board'), move: { pieceIndex: 1, row: 4, col: 3 } };
  }
  for (const [pieceIndex, piece] of tray.entries()) {
    for (let row = 0; piece && row < BOARD_SIZE; row++) {
      for (let col = 0; col < BOARD_SIZE; col++) {
        if (!canPlace(grid, piece, row, col)) continue;
        const after = cloneGrid(grid);
        placeShape(after, piece, row, col);
        const { rows, cols } = findFullLines(after);
        if (rows.length + cols.length > 0)
          return { text: t('This piece clears a line!'), move: { pieceIndex, row, col } };
      }
    }
  }
  return { text: t('Fill a row or a column to clear it') };
}
