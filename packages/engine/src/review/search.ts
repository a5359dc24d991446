// Looks for the best way to place one trio. It is given nothing about the trios to come.
import { BOARD_SIZE, type Board } from '../board.ts';
import type { Tray } from '../deal.ts';
import type { Move } from '../moves.ts';
import type { Rules } from '../rules.ts';
import { calculateScore } from '../score.ts';
import { fitTray } from '../solver.ts';
import { strainOf } from './health.ts';

/** For each piece in turn, no more plans are carried on once this many positions have been weighed. */
const BUDGETS = [243, 2000, 3000];
/** What each step of a streak is worth, for each move that is left to continue it. */
const PER_STREAK = 15;

/** What the player sees as a trio is dealt. */
export interface Seen {
  board: Board;
  tray: Readonly<Tray>;
  streak: number;
  movesWithoutClear: number;
  rules: Rules;
}

/** Some of a trio's moves, and where they lead. */
export interface Plan extends Move, Pick<Seen, 'board' | 'streak' | 'movesWithoutClear'> {
  /** The plan without its last move. */
  before: Plan | null;
  /** A bit for each slot that it has placed. */
  placed: number;
  points: number;
  lines: number;
  /** Its points and its streak, less the strain of its board. */
  worth: number;
}

export function begin({ board, streak, movesWithoutClear }: Seen): Plan {
  // prettier-ignore
  return { pieceIndex: 0, row: 0, col: 0, before: null, placed: 0, board, streak, movesWithoutClear, points: 0, lines: 0, worth: 0 };
}

function extend(seen: Seen, before: Plan, pieceIndex: number, row: number, col: number): Plan {
  const { streakEndsAfter, emptyBoardBonus } = seen.rules;
  const piece = seen.tray[pieceIndex]!;
  const board = before.board.clone();
  let cleared = 0;
  for (let full = board.place(piece, row, col); full !== 0; full &= full - 1) cleared++;
  const { totalPoints, newComboStreak } = calculateScore(piece, cleared, before.streak);
  const movesWithoutClear = cleared > 0 ? 0 : before.movesWithoutClear + 1;
  const chances = streakEndsAfter - movesWithoutClear;
  const streak = cleared === 0 && chances > 0 ? before.streak : newComboStreak;
  const points = before.points + totalPoints + (board.isEmpty ? emptyBoardBonus : 0);
  const worth = points + PER_STREAK * streak * chances - strainOf(board);
  const placed = before.placed | (1 << pieceIndex);
  const lines = before.lines + cleared;
  // prettier-ignore
  return { pieceIndex, row, col, before, placed, board, streak, movesWithoutClear, points, lines, worth };
}

/** The plan that these legal moves make. */
export function follow(seen: Seen, moves: readonly Move[]): Plan {
  return moves.reduce<Plan>(
    (plan, { pieceIndex, row, col }) => extend(seen, plan, pieceIndex, row, col),
    begin(seen),
  );
}

export function movesOf({ before, pieceIndex, row, col }: Plan): Move[] {
  return before ? [...movesOf(before), { pieceIndex, row, col }] : [];
}

/** Adds one more piece to the best plans, in every way, until the budget is spent. */
export function deepen(seen: Seen, plans: Plan[], budget: number): Plan[] {
  const { tray } = seen;
  const next: Plan[] = [];
  const tried = new Set<string>();
  // The sort is stable, so equal plans keep their order on every machine.
  for (const plan of plans.sort((one, other) => other.worth - one.worth)) {
    if (next.length >= budget) break;
    const { board, placed, points, streak, movesWithoutClear } = plan;
    const key = String([
      board.top,
      board.middle,
      board.bottom,
      placed,
      points,
      streak,
      movesWithoutClear,
    ]);
    if (tried.has(key)) continue;
    tried.add(key);
    const left = tray.map((piece, slot) => ((placed >> slot) & 1 ? null : piece));
    for (const [slot, piece] of left.entries()) {
      // A second copy of a shape would only repeat the first one's plans.
      if (piece === null || left.indexOf(piece) < slot) continue;
      for (let row = 0; row + piece.height <= BOARD_SIZE; row++) {
        for (let col = 0; col + piece.width <= BOARD_SIZE; col++) {
          if (board.fits(piece, row, col)) next.push(extend(seen, plan, slot, row, col));
        }
      }
    }
  }
  return next;
}

/** The ways that it finds to place the whole trio. There are none only if no way exists. */
export function search(seen: Seen): Plan[] {
  const first = fitTray(seen.board, seen.tray);
  if (!first) return [];
  const found = BUDGETS.reduce((plans, budget) => deepen(seen, plans, budget), [begin(seen)]);
  found.push(follow(seen, first));
  return found;
}
