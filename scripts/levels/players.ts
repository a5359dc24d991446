// Simulated players. Each sees only the board, the tray and the goal, as a person would.
import { calculateScore, type DeterministicRNG, type Move, type Tray } from '@blokaz/engine';
import type { Level } from '../../apps/web/src/features/adventure/level.ts';
import { Standing } from '../../apps/web/src/features/adventure/standing.ts';
import { Board } from '../../packages/engine/src/board.ts';
import { RELAXED_RULES_VERSION, RULES } from '../../packages/engine/src/rules.ts';
import { countBits, isGoalMet, linesThrough, roughness, promise, type Outlook } from './outlook.ts';

export interface Player {
  /** How many ways of placing the tray it keeps in mind. At 1 it takes each move as it comes. */
  width: number;
  /** How far it misjudges a move, in the units of `roughness`. */
  noise: number;
  /** How much it minds the goal, beside keeping the board tidy. */
  focus: number;
}

export const PLAYERS = {
  novice: { width: 1, noise: 12, focus: 0.6 },
  casual: { width: 1, noise: 6, focus: 1 },
  skilled: { width: 3, noise: 4, focus: 1 },
  expert: { width: 10, noise: 2, focus: 1.2 },
} satisfies Record<string, Player>;

const { streakEndsAfter } = RULES[RELAXED_RULES_VERSION]!;

interface Plan extends Outlook {
  tray: Tray;
  moves: Move[];
  worth: number;
}

function after(before: Plan, move: Move): Plan {
  const piece = before.tray[move.pieceIndex]!;
  const board = before.board.clone();
  const full = board.place(piece, move.row, move.col);
  const event = calculateScore(piece, countBits(full), before.streak);
  const dryMoves = full ? 0 : before.dryMoves + 1;
  const streak = full || dryMoves >= streakEndsAfter ? event.newComboStreak : before.streak;
  return {
    board,
    marks: full
      ? before.marks
          .map((mark) => (mark.lines & full ? { ...mark, clears: mark.clears - 1 } : mark))
          .filter((mark) => mark.clears > 0)
      : before.marks,
    score: before.score + event.totalPoints,
    lines: before.lines + event.linesCleared,
    streak,
    longestStreak: Math.max(before.longestStreak, streak),
    dryMoves,
    tray: before.tray.with(move.pieceIndex, null),
    moves: [...before.moves, move],
    worth: 0,
  };
}

function movesIn({ board, tray }: Plan): Move[] {
  const moves: Move[] = [];
  for (const [pieceIndex, piece] of tray.entries()) {
    for (let row = 0; piece && row + piece.height <= 9; row++) {
      for (let col = 0; col + piece.width <= 9; col++) {
        if (board.fits(piece, row, col)) moves.push({ pieceIndex, row, col });
      }
    }
  }
  return moves;
}

/** Even a novice sees when a move leaves no room for another piece in the tray, if there is a choice. */
const CRAMPED = 25;

/** A beam search over what is left in the tray. */
function planTray(
  { level, session, marks }: Standing,
  player: Player,
  luck: DeterministicRNG,
): Move[] {
  let beam: Plan[] = [
    {
      board: Board.from(session.grid),
      marks: [...marks].map(([cell, mark]) => ({
        cell,
        lines: linesThrough(cell),
        clears: mark === 'ice' ? 2 : 1,
      })),
      score: session.score,
      lines: session.totalLines,
      streak: session.comboStreak,
      longestStreak: session.longestStreak,
      dryMoves: session.movesWithoutClear,
      tray: session.currentPieces,
      moves: [],
      worth: 0,
    },
  ];
  for (;;) {
    const next = beam.flatMap((plan) => movesIn(plan).map((move) => after(plan, move)));
    if (next.length === 0) return beam[0]!.moves;
    for (const plan of next) {
      if (isGoalMet(level, plan)) return plan.moves;
      const isCramped = plan.tray.some((piece) => piece && !plan.board.fitsAnywhere(piece));
      plan.worth =
        player.focus * promise(level, plan) -
        roughness(plan.board) -
        (isCramped ? CRAMPED : 0) +
        player.noise * (luck.next() - luck.next());
    }
    beam = next.sort((a, b) => b.worth - a.worth).slice(0, player.width);
  }
}

/** Plays one try to its end. The same luck gives the same try. */
export function playLevel(level: Level, player: Player, luck: DeterministicRNG): Standing {
  const standing = new Standing(level);
  while (!standing.isWon && !standing.session.isGameOver) {
    for (const move of planTray(standing, player, luck)) {
      if (!standing.isWon && !standing.session.isGameOver) standing.play(move);
    }
  }
  return standing;
}
