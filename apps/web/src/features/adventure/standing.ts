import {
  BOARD_SIZE,
  GameSession,
  RELAXED_RULES_VERSION,
  type Lines,
  type Move,
} from '@blokaz/engine';
import type { Mark } from '../../game/canvas/scene.ts';
import { goalsOf, starsFor, type Goal, type GoalKind, type Level } from './level.ts';

export interface Counter extends Goal {
  /** Progress towards the target. For a combo, it falls back to 0 if the combo ends too soon. */
  count: number;
  /** The highest that the count has been. */
  best: number;
}

/**
 * The state of a try at a level. Gems and ice are derived from the lines that clear and change no rule, so the game
 * itself is a plain Relaxed one, which can be replayed and reviewed like any other.
 */
export class Standing {
  readonly level: Level;
  readonly session: GameSession;
  readonly marks = new Map<number, Mark>();

  constructor(level: Level, moves: readonly Move[] = []) {
    this.level = level;
    this.session = new GameSession(BigInt(level.deal), {
      rulesVersion: RELAXED_RULES_VERSION,
      startGrid: Uint8Array.from(level.grid, Number),
      moveLimit: level.moves[0],
    });
    for (const cell of level.gems ?? []) this.marks.set(cell, 'gem');
    for (const cell of level.ice ?? []) this.marks.set(cell, 'ice');
    for (const move of moves) this.play(move);
  }

  get counters(): Counter[] {
    return goalsOf(this.level).map(({ kind, target }) => {
      const best = Math.min(target, this.#reached(kind));
      const count = kind === 'streak' && best < target ? this.session.comboStreak : best;
      return { kind, target, count, best };
    });
  }

  get isWon(): boolean {
    return this.counters.every(({ count, target }) => count === target);
  }

  /** 0 until the level is won. */
  get stars(): number {
    return this.isWon ? starsFor(this.level, this.session.piecesPlaced) : 0;
  }

  /** The most stars that can still be won, and within how many more moves. */
  get inReach(): { stars: number; moves: number } {
    const made = this.session.piecesPlaced;
    const stars = starsFor(this.level, made + 1);
    return { stars, moves: (this.level.moves[stars - 1] ?? made) - made };
  }

  get movesLeft(): number {
    return this.level.moves[0] - this.session.piecesPlaced;
  }

  /** Throws at an illegal move. */
  play({ pieceIndex, row, col }: Move): void {
    const result = this.session.placePiece(pieceIndex, row, col);
    if (!result.success) throw new Error(`A move in a level is illegal: ${result.error}`);
    this.#wear(result.linesCleared);
  }

  /** Collects gems and damages ice on the cleared lines. A cell where a row and a column cross counts once. */
  #wear({ rows, cols }: Lines): void {
    for (const [cell, mark] of this.marks) {
      if (!rows.includes(Math.floor(cell / BOARD_SIZE)) && !cols.includes(cell % BOARD_SIZE))
        continue;
      if (mark === 'ice') this.marks.set(cell, 'cracked');
      else this.marks.delete(cell);
    }
  }

  #reached(kind: GoalKind): number {
    if (kind === 'score') return this.session.score;
    if (kind === 'streak') return this.session.longestStreak;
    if (kind === 'lines') return this.session.totalLines;
    return this.level[kind]!.filter((cell) => !this.marks.has(cell)).length;
  }
}
