import {
  playReplay,
  type Replay,
  type ShapeFamily,
  replayBefore,
  splitTurns,
  type Move,
} from '@blokaz/engine';

/** What happened in one game. */
export interface Tally {
  score: number;
  pieces: number;
  lines: number;
  rows: number;
  columns: number;
  /** The longest combo. */
  combo: number;
  /** How often a combo reached ×2. */
  combos: number;
  /** The most lines that one move cleared. */
  burst: number;
  /** Moves that cleared two lines or more. */
  doubles: number;
  /** Moves that left the board empty. */
  empties: number;
  /** Pieces placed, by family. */
  families: Partial<Record<ShapeFamily, number>>;
}

export function tallyGame(replay: Replay): Tally {
  const session = playReplay(replayBefore(replay, 0));
  const tally = { rows: 0, columns: 0, combos: 0, burst: 0, doubles: 0, empties: 0 };
  const families: Tally['families'] = {};
  function place({ pieceIndex, row, col }: Move): void {
    const piece = session.currentPieces[pieceIndex];
    const result = session.placePiece(pieceIndex, row, col);
    if (!piece || !result.success) return;
    const { rows, cols } = result.linesCleared;
    families[piece.family] = (families[piece.family] ?? 0) + 1;
    tally.rows += rows.length;
    tally.columns += cols.length;
    tally.burst = Math.max(tally.burst, rows.length + cols.length);
    if (rows.length + cols.length > 1) tally.doubles++;
    if (rows.length + cols.length > 0 && session.comboStreak === 2) tally.combos++;
    if (session.grid.every((cell) => cell === 0)) tally.empties++;
  }
  for (const moves of splitTurns(replay)) {
    moves.forEach(place);
    if (moves.length < 3) session.losePieces();
  }
  const { score, piecesPlaced: pieces, totalLines: lines, longestStreak: combo } = session;
  return { ...tally, families, score, pieces, lines, combo };
}
