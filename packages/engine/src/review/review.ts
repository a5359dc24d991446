import { Board } from '../board.ts';
import type { Move } from '../moves.ts';
import { playReplay, replayBefore, splitTurns, type Replay } from '../replay.ts';
import { RULES } from '../rules.ts';
import type { GameSession } from '../session.ts';
import { gradeTurn, type TurnReview } from './grade.ts';
import type { Seen } from './search.ts';

/** The version of the coach. Figures of different versions cannot be compared. */
export const REVIEW_VERSION = 1;

const TRIO_SIZE = 3;

/** A game's review in one figure. */
export interface Measure {
  version: number;
  /** The mean accuracy of the graded turns, in thousandths, or `null` if there are none. */
  accuracy: number | null;
  /** How many turns were graded. */
  trios: number;
}

export function see(session: GameSession, { rulesVersion }: Replay): Seen {
  const { grid, currentPieces: tray, comboStreak: streak, movesWithoutClear } = session;
  return { board: Board.from(grid), tray, streak, movesWithoutClear, rules: RULES[rulesVersion]! };
}

/** The turn that a game stopped after with room to spare, as at a move limit, or -1 if it ran out of room. */
function lastTurnOf(replay: Replay): number {
  return playReplay(replay).isGameOver
    ? -1
    : (replay.placed?.length ?? replay.moves.length / TRIO_SIZE) - 1;
}

/**
 * Grades a game's turns in order, one for each step of the iterator, so that a caller can show
 * progress or rest between them. It throws as `playReplay` does.
 */
export function* reviewGame(replay: Replay): Generator<TurnReview, void> {
  const lastTurn = lastTurnOf(replay);
  const session = playReplay(replayBefore(replay, 0));
  for (const [turn, moves] of splitTurns(replay).entries()) {
    yield gradeTurn(see(session, replay), turn, moves, turn === lastTurn);
    for (const { pieceIndex, row, col } of moves) session.placePiece(pieceIndex, row, col);
    if (moves.length < TRIO_SIZE) session.losePieces();
  }
}

/** Grades other moves for one of a game's turns. It throws a `ReplayError` if one is illegal. */
export function reviewTry(replay: Replay, turn: number, moves: readonly Move[]): TurnReview {
  if (!Number.isInteger(turn) || !(turn in splitTurns(replay)))
    throw new RangeError(`This game has no turn ${turn}`);
  if (moves.length > TRIO_SIZE) throw new RangeError(`A turn has 3 moves, not ${moves.length}`);
  const before = replayBefore(replay, turn);
  playReplay({ ...before, moves: [...before.moves, ...moves] });
  const seen = see(playReplay(before), replay);
  return gradeTurn(seen, turn, moves, turn === lastTurnOf(replay));
}

/** Sums up the turns that `reviewGame` gives. */
export function measureReview(turns: Iterable<TurnReview>): Measure {
  const graded = [...turns].filter(({ kind }) => kind === 'graded');
  const sum = graded.reduce((total, { accuracy }) => total + accuracy, 0);
  const accuracy = graded.length > 0 ? Math.floor(sum / graded.length) : null;
  return { version: REVIEW_VERSION, accuracy, trios: graded.length };
}
