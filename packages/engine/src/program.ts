// The programs that play Versus. Like a person, each sees only the trio in its tray.
import type { Move } from './moves.ts';
import { playReplay } from './replay.ts';
import { see } from './review/review.ts';
import { begin, deepen, movesOf } from './review/search.ts';
import type { DeterministicRNG } from './rng.ts';
import type { GameSession } from './session.ts';
import { matchReplay } from './versus.ts';

export interface Skill {
  /** How many positions it weighs for each piece. With 1, it places a piece at a time and plans nothing. */
  width: number;
  /** The share of its pieces that it puts anywhere. */
  slips: number;
}

/** Weakest first, and rated by their results against each other. A match names its program by its place here, so add only at the end. */
export const PROGRAMS: readonly (Skill & { name: string; rating: number })[] = [
  { name: 'Sprout', rating: 600, width: 1, slips: 1 },
  { name: 'Wobble', rating: 800, width: 1, slips: 0.75 },
  { name: 'Tinker', rating: 1000, width: 1, slips: 0.55 },
  { name: 'Stacker', rating: 1200, width: 1, slips: 0.37 },
  { name: 'Mason', rating: 1400, width: 1, slips: 0.19 },
  { name: 'Planner', rating: 1575, width: 1, slips: 0 },
  { name: 'Architect', rating: 1750, width: 250, slips: 0 },
];

const TRIO_SIZE = 3;

/** The moves that a program of this skill makes with a session's tray. There are fewer than three if it runs out of room. */
export function planTurn(
  session: GameSession,
  { width, slips }: Skill,
  rng: DeterministicRNG,
): Move[] {
  const seen = see(session, matchReplay([], []));
  let plans = [begin(seen)];
  for (let piece = 0; piece < TRIO_SIZE; piece++) {
    const next = deepen(seen, plans, width);
    if (next.length === 0) break;
    plans = rng.next() < slips ? [next[rng.nextInt(next.length)]!] : next;
  }
  return movesOf(plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best)));
}

/** A program's whole match. */
export function playTable(trios: string[][], skill: Skill, rng: DeterministicRNG): Move[][] {
  const session = playReplay(matchReplay(trios, []));
  return trios.map(() => {
    const moves = planTurn(session, skill, rng);
    for (const { pieceIndex, row, col } of moves) session.placePiece(pieceIndex, row, col);
    if (moves.length < TRIO_SIZE) session.losePieces();
    return moves;
  });
}

/** The place in `PROGRAMS` of the one whose rating is nearest. */
export function nearestProgram(rating: number): number {
  const gaps = PROGRAMS.map((program) => Math.abs(program.rating - rating));
  return gaps.indexOf(Math.min(...gaps));
}
