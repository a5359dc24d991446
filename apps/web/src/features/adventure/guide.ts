import { canPlace, type Move } from '@blokaz/engine';
import { readMoves } from '../../game/runs/run.ts';
import type { Standing } from './standing.ts';

/** In a lesson, the first of its moves that can still be made, whatever order they were taken in. */
export function guidedMove({ level, session }: Standing): Move | undefined {
  if (session.dealCount > 1) return;
  return readMoves(level.guide ?? '').find(({ pieceIndex, row, col }) => {
    const piece = session.currentPieces[pieceIndex];
    return piece && canPlace(session.grid, piece, row, col);
  });
}
