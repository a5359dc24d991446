import { DeterministicRNG, type Move } from '@blokaz/engine';
import { chapterOf } from '../../apps/web/src/features/adventure/chapters.ts';
import type { GoalKind, Level } from '../../apps/web/src/features/adventure/level.ts';
import { planOf, type Plan } from './curve.ts';
import { LESSONS, makeLesson } from './lessons.ts';
import { pattern, placeGems, placeIce } from './patterns.ts';
import { picture } from './pictures.ts';
import { PLAYERS, playLevel, type Player } from './players.ts';

/** Another seed gives another Adventure. */
const SEED = 2027n;
const MOST_DRAFTS = 300;
/** Tries by each of the novice, casual and skilled players, who together are the crowd. */
const CROWD_TRIES = 20;
const EXPERT_TRIES = 6;

export interface Made {
  level: Level;
  /** Moves that win three stars, as a run writes them. */
  solution: string;
}

/** A level with room to spare, whose moves are not set yet. `size` is how many moves its goal is meant to take. */
function draft(number: number, plan: Plan, size: number, rng: DeterministicRNG): Level {
  const grid =
    plan.picture === undefined
      ? pattern(rng, plan.colors, 22 + Math.min(8, number / 8) + rng.nextInt(6))
      : picture(chapterOf(number), plan.picture);
  const goal = <T>(kind: GoalKind, make: () => T): T | undefined =>
    plan.goals.includes(kind) ? make() : undefined;
  const marks = Math.min(12, Math.max(3, Math.round(size / plan.goals.length / 2.2)));
  const gems = goal('gems', () => placeGems(rng, grid, marks + 1));
  const most = Math.round(plan.length * 2.4);
  return {
    grid: grid.join(''),
    deal: rng.nextInt(1_000_000),
    moves: [most, most, most],
    gems,
    ice: goal('ice', () => placeIce(rng, grid, Math.max(3, marks - 1), gems)),
    score: goal('score', () => 100 * Math.round(size * 1.1)),
    streak: goal('streak', () => Math.max(3, Math.round(size / 4))),
    lines: goal('lines', () => Math.max(3, Math.round(size * 0.42))),
  };
}

/** The moves of each try that won, shortest first. */
function wins(level: Level, players: Player[], tries: number, luck: DeterministicRNG): Move[][] {
  return players
    .flatMap((player) => Array.from({ length: tries }, () => playLevel(level, player, luck)))
    .filter(({ isWon }) => isWon)
    .map(({ session }) => session.moveHistory)
    .sort((a, b) => a.length - b.length);
}

/** Sets the moves from how simulated players fare, or gives up if the draft is far from the plan. */
function tune(level: Level, plan: Plan, luck: DeterministicRNG): Made | 'short' | 'long' {
  const { novice, casual, skilled, expert } = PLAYERS;
  const usual = wins(level, [casual], 7, luck)[3]?.length ?? Infinity;
  if (usual < plan.length * 0.8) return 'short';
  if (usual > plan.length * 1.2) return 'long';

  const crowd = wins(level, [novice, casual, skilled], CROWD_TRIES, luck);
  const movesToWin = (share: number): number | undefined =>
    crowd[Math.ceil(share * 3 * CROWD_TRIES) - 1]?.length;
  const limit = movesToWin(plan.winRate);
  if (limit === undefined) return 'long';

  const experts = wins(level, [expert], EXPERT_TRIES, luck);
  const best = experts[0];
  const typical = experts[EXPERT_TRIES / 2]?.length;
  if (!best || !typical) return 'long';
  // Three stars come within reach of the crowd's best tries early on, and take an expert's later.
  const three = Math.max(best.length, Math.min(typical + 3, movesToWin(plan.winRate * 0.4)!));
  if (limit - three < 4) return 'short';
  const most = limit + plan.grace;
  const fewest = three + Math.ceil(plan.grace / 3);
  return {
    level: { ...level, moves: [most, Math.floor((most + fewest) / 2), fewest] },
    solution: best.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`).join(''),
  };
}

/** Each level has a generator of its own, so one can be made again without the others. */
export function makeLevel(number: number): Made {
  const lesson = LESSONS[number];
  if (lesson) {
    const level = makeLesson(lesson);
    return { level, solution: level.guide! };
  }
  const plan = planOf(number);
  const rng = new DeterministicRNG(SEED * 1000n + BigInt(number));
  let size = plan.length;
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const made = tune(draft(number, plan, size, rng), plan, rng);
    if (typeof made !== 'string') return made;
    size = Math.min(
      plan.length * 1.5,
      Math.max(plan.length / 2, size + (made === 'short' ? 1 : -1)),
    );
  }
  throw new Error(`None of ${MOST_DRAFTS} drafts of level ${number} met its plan in curve.ts.`);
}
