import { Board } from './board.ts';
import { trioSource, type Tray } from './deal.ts';
import {
  clearLines,
  createGrid,
  findFullLines,
  gridHash,
  placeShape,
  type Grid,
  type Lines,
} from './grid.ts';
import { packMoves, type Move } from './moves.ts';
import { Position, type MoveError, type SessionOptions } from './position.ts';
import type { ReplayProof } from './proof.ts';
import { RULES, RULES_VERSION } from './rules.ts';
import type { ScoreEvent } from './score.ts';

export type PlaceResult =
  | { success: true; scoreEvent: ScoreEvent; linesCleared: Lines; isGameOver: boolean }
  | { success: false; error: MoveError; isGameOver: boolean };

export interface GameOptions extends SessionOptions {
  /** `RULES_VERSION` by default. */
  rulesVersion?: number;
  /** The board before the first move, as an Adventure level has. It is empty by default. */
  startGrid?: Grid;
}

/** A game in play: the rules, with the colours and history that a player sees. */
export class GameSession {
  readonly dealSeed: bigint;
  readonly grid: Grid;
  readonly moveHistory: Move[] = [];
  totalLines = 0;
  longestStreak = 0;
  readonly #position: Position;

  constructor(dealSeed: bigint, options: GameOptions = {}) {
    const { moveLimit = Infinity, rulesVersion = RULES_VERSION, startGrid } = options;
    const rules = RULES[rulesVersion];
    if (!rules) throw new RangeError(`There is no rules version ${rulesVersion}`);
    this.dealSeed = dealSeed;
    this.grid = startGrid?.slice() ?? createGrid();
    const trios = options.trios ?? trioSource(dealSeed);
    this.#position = new Position(trios, moveLimit, rules, Board.from(this.grid));
  }

  get score(): number {
    return this.#position.score;
  }

  get comboStreak(): number {
    return this.#position.streak;
  }

  /** How many moves in a row have cleared nothing. Under the Relaxed rules, the third ends a streak. */
  get movesWithoutClear(): number {
    return this.#position.movesWithoutClear;
  }

  get currentPieces(): Tray {
    return [...this.#position.tray];
  }

  /** How many pieces have been placed in the whole game. */
  get piecesPlaced(): number {
    return this.#position.moveCount;
  }

  get dealCount(): number {
    return this.#position.dealCount;
  }

  get isGameOver(): boolean {
    return this.#position.isOver;
  }

  /** Asks the source again for a trio that it did not know. Does nothing to a tray with pieces. */
  deal(): void {
    this.#position.deal();
  }

  /** Ends an Arena's turn early: the pieces in the tray are lost, and so is the streak. */
  losePieces(): void {
    this.#position.losePieces();
  }

  /** Makes a move. A refused one changes nothing. */
  placePiece(pieceIndex: number, row: number, col: number): PlaceResult {
    const move = { pieceIndex, row, col };
    const piece = this.#position.tray[pieceIndex];
    const scoreEvent = this.#position.play(move);
    const isGameOver = this.isGameOver;
    if (typeof scoreEvent === 'string') {
      return { success: false, error: isGameOver ? 'game-over' : scoreEvent, isGameOver };
    }

    placeShape(this.grid, piece!, row, col);
    const linesCleared = findFullLines(this.grid);
    if (scoreEvent.linesCleared > 0) clearLines(this.grid, linesCleared);
    this.moveHistory.push(move);
    this.totalLines += scoreEvent.linesCleared;
    this.longestStreak = Math.max(this.longestStreak, scoreEvent.newComboStreak);
    return { success: true, scoreEvent, linesCleared, isGameOver };
  }

  getReplayProof(): ReplayProof {
    return buildProof(this);
  }
}

export function buildProof(
  session: Pick<GameSession, 'dealSeed' | 'moveHistory' | 'score' | 'grid'> & Partial<GameSession>,
): ReplayProof {
  return {
    seed: session.dealSeed,
    packedMoves: packMoves(session.moveHistory),
    moveCount: session.moveHistory.length,
    finalScore: session.score,
    gridHash: gridHash(session.grid),
  };
}
