import { canPlace, type Move } from '@blokaz/engine';
import { readMoves } from '../../game/runs/script.ts';
import type { Standing } from './standing.ts';

/** The next move to point at in a lesson: the first of its moves that is still legal, in case they were reordered. */
export function guidedMove({ level, session }: Standing): Move | undefined {
  if (session.dealCount > 1) return;
  return readMoves(level.guide ?? '').find(({ pieceIndex, row, col }) => {
    const piece = session.currentPieces[pieceIndex];
    return piece && canPlace(session.grid, piece, row, col);
  });
}
