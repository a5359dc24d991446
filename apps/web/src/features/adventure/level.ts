import * as v from 'valibot';

const cells = v.optional(v.array(v.number()));
const amount = v.optional(v.number());

export const levelSchema = v.object({
  /** The starting board: a colour id for each cell. */
  grid: v.pipe(v.string(), v.regex(/^[0-8]{81}$/)),
  /** The deal seed, which is the same at every try. */
  deal: v.pipe(v.number(), v.safeInteger()),
  /** The most moves that earn one, two and three stars. The first is the level's limit. */
  moves: v.tuple([v.number(), v.number(), v.number()]),
  // The goals. A level is won when all of those that it sets are met. `streak` is the combo to reach.
  gems: cells,
  ice: cells,
  score: amount,
  streak: amount,
  lines: amount,
  /** In a lesson, the moves to point at, in the format of a run's `moves`. */
  guide: v.optional(v.string()),
});

export type Level = v.InferOutput<typeof levelSchema>;

const GOAL_KINDS = ['gems', 'ice', 'lines', 'score', 'streak'] as const;

export type GoalKind = (typeof GOAL_KINDS)[number];

export interface Goal {
  kind: GoalKind;
  target: number;
}

export function goalsOf(level: Level): Goal[] {
  return GOAL_KINDS.flatMap((kind) => {
    const goal = level[kind];
    return goal ? [{ kind, target: typeof goal === 'number' ? goal : goal.length }] : [];
  });
}

/** The stars for a win in this many moves. */
export function starsFor(level: Level, moveCount: number): number {
  return level.moves.filter((most) => moveCount <= most).length;
}
