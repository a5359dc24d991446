import { Board, isInside } from './board.ts';
import type { Tray, TrioSource } from './deal.ts';
import type { Move } from './moves.ts';
import { RULES, RULES_VERSION, type Rules } from './rules.ts';
import { calculateScore, type ScoreEvent } from './score.ts';
import { fitTray } from './solver.ts';

export const RANKED_MOVE_LIMIT = 3000;

export type MoveError =
  'game-over' | 'no-trio' | 'no-such-slot' | 'slot-empty' | 'off-board' | 'overlap';

export interface SessionOptions {
  /** The game ends after this many moves. There is no limit by default. */
  moveLimit?: number;
  /** Where trios come from, if not from the deal seed. */
  trios?: TrioSource;
}

const TRIO_SIZE = 3;

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** The rules of a game, without colours or history. Sessions and verification both run on it. */
export class Position {
  readonly board: Board;
  tray: Tray = [null, null, null];
  score = 0;
  streak = 0;
  movesWithoutClear = 0;
  moveCount = 0;
  dealCount = 0;
  #drawCount = 0;
  #lostCount = 0;
  readonly #trios: TrioSource;
  readonly #moveLimit: number;
  readonly #rules: Rules;

  constructor(
    trios: TrioSource,
    moveLimit: number,
    rules = RULES[RULES_VERSION]!,
    board = new Board(),
  ) {
    this.board = board;
    this.#rules = rules;
    this.#trios = trios;
    this.#moveLimit = moveLimit;
    this.deal();
  }

  get isTrayEmpty(): boolean {
    return this.moveCount + this.#lostCount === this.dealCount * TRIO_SIZE;
  }

  get isOver(): boolean {
    if (this.moveCount >= this.#moveLimit) return true;
    return !this.isTrayEmpty && !this.tray.some((piece) => piece && this.board.fitsAnywhere(piece));
  }

  /** Fills the tray if it is empty and the source knows the next trio. */
  deal(): void {
    for (let draw = 1; this.isTrayEmpty; draw++) {
      const trio = this.#trios(this.#drawCount);
      if (!trio) return;
      this.#drawCount++;
      if (draw < this.#rules.mostDraws && !fitTray(this.board, trio)) continue;
      this.tray = [trio[0], trio[1], trio[2]];
      this.dealCount++;
    }
  }

  /** Gives up what is left in the tray, which ends the streak. */
  losePieces(): void {
    if (this.isTrayEmpty) return;
    this.#lostCount = this.dealCount * TRIO_SIZE - this.moveCount;
    this.tray = [null, null, null];
    this.streak = 0;
    this.deal();
  }

  /** Makes a move, or says why not and changes nothing. */
  play({ pieceIndex, row, col }: Move): ScoreEvent | MoveError {
    if (this.moveCount >= this.#moveLimit) return 'game-over';
    if (this.isTrayEmpty) return 'no-trio';
    const piece = this.tray[pieceIndex];
    if (piece === undefined) return 'no-such-slot';
    if (piece === null) return 'slot-empty';
    if (!this.board.fits(piece, row, col))
      return isInside(piece, row, col) ? 'overlap' : 'off-board';

    const lines = countBits(this.board.place(piece, row, col));
    const event = calculateScore(piece, lines, this.streak);
    const { streakEndsAfter, emptyBoardBonus } = this.#rules;
    this.movesWithoutClear = lines > 0 ? 0 : this.movesWithoutClear + 1;
    if (lines === 0 && this.movesWithoutClear < streakEndsAfter) event.newComboStreak = this.streak;
    if (emptyBoardBonus > 0 && this.board.isEmpty) {
      event.emptyBoardBonus = emptyBoardBonus;
      event.totalPoints += emptyBoardBonus;
    }
    this.score += event.totalPoints;
    this.streak = event.newComboStreak;
    this.tray[pieceIndex] = null;
    this.moveCount++;
    this.deal();
    return event;
  }
}
