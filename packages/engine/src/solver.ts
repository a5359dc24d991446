import { Board, BOARD_SIZE } from './board.ts';
import type { Tray } from './deal.ts';
import type { Grid } from './grid.ts';
import type { Move } from './moves.ts';

export function fitTray(board: Board, tray: Readonly<Tray>): Move[] | null {
  if (tray.every((piece) => piece === null)) return [];
  for (const [pieceIndex, piece] of tray.entries()) {
    // A second copy of a shape would only repeat the first one's search.
    if (piece === null || tray.indexOf(piece) < pieceIndex) continue;
    const rest = tray.with(pieceIndex, null);
    for (let row = 0; row < BOARD_SIZE; row++) {
      for (let col = 0; col < BOARD_SIZE; col++) {
        if (!board.fits(piece, row, col)) continue;
        const next = board.clone();
        next.place(piece, row, col);
        const moves = fitTray(next, rest);
        if (moves) return [{ pieceIndex, row, col }, ...moves];
      }
    }
  }
  return null;
}

/** Finds an order and places for every piece in the tray, or `null` if there are none. */
export function solveTray(grid: Grid, tray: Readonly<Tray>): Move[] | null {
  return fitTray(Board.from(grid), tray);
}
