import type { Move } from '../moves.ts';
import { healthOf } from './health.ts';
import { follow, movesOf, search, type Plan, type Seen } from './search.ts';

/** A turn that loses this much has an accuracy of one half. */
const HALF_LOSS = 600;
/** What running out of room loses, beyond any other mistake. */
const LOST_GAME = 100_000;
const PERFECT = 1000;

/** One way to play a turn, and what it comes to. */
export interface TurnOutcome {
  moves: Move[];
  points: number;
  lines: number;
  /** The streak after it. */
  streak: number;
  /** Of the board that it leaves: from 100 if that is empty, to 0 if a piece is left with no room. */
  health: number;
}

/** The coach's view of one trio. */
export interface TurnReview {
  /** Counted from 0. Its first move is the game's move `3 * turn`. */
  turn: number;
  /**
   * `graded`, or why it is not: every way to place it came to the same, there was no way, or the
   * game stopped in the middle of it.
   */
  kind: 'graded' | 'forced' | 'impossible' | 'unfinished';
  played: TurnOutcome;
  /** The best way that the coach found, if that beats what was played. */
  better: TurnOutcome | null;
  /** By how much it does, in points and their worth in health. */
  loss: number;
  /** In thousandths. It is 1,000 for a turn with no loss. */
  accuracy: number;
}

function outcomeOf(plan: Plan, isStuck = false): TurnOutcome {
  const { points, lines, streak, board } = plan;
  return { moves: movesOf(plan), points, lines, streak, health: isStuck ? 0 : healthOf(board) };
}

/** @param isLast The game stopped after this turn with room to spare, so its board was never needed. */
export function gradeTurn(
  seen: Seen,
  turn: number,
  moves: readonly Move[],
  isLast: boolean,
): TurnReview {
  const own = follow(seen, moves);
  const left = seen.tray.filter((_, slot) => !((own.placed >> slot) & 1));
  const isStuck = left.length > 0 && !left.some((piece) => own.board.fitsAnywhere(piece!));
  const even = { turn, played: outcomeOf(own, isStuck), better: null, loss: 0, accuracy: PERFECT };
  if (left.length > 0 && !isStuck) return { ...even, kind: 'unfinished' };

  const plans = search(seen);
  if (plans.length === 0) return { ...even, kind: 'impossible' };
  const best = plans.reduce((most, plan) => (plan.worth > most.worth ? plan : most));
  if (isStuck)
    return { ...even, kind: 'graded', better: outcomeOf(best), loss: LOST_GAME, accuracy: 0 };
  if (plans.every(({ worth }) => worth === own.worth)) return { ...even, kind: 'forced' };

  const loss = Math.min(best.worth - own.worth, isLast ? best.points - own.points : Infinity);
  if (loss <= 0) return { ...even, kind: 'graded' };
  const accuracy = Math.floor((PERFECT * HALF_LOSS) / (HALF_LOSS + loss));
  return { ...even, kind: 'graded', better: outcomeOf(best), loss, accuracy };
}
