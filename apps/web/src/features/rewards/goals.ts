import { t } from '../../platform/words.ts';
import { ACHIEVEMENTS, MEDALS, TASKS } from './achievements.ts';
import { missionsOn } from './missions.ts';
import type { Progress } from './savedProgress.ts';
import { THEMES } from './themes.ts';
import { totalsOf, type Totals } from './totals.ts';

/** A mission, a theme, or one tier of an achievement. */
export interface Goal {
  id: string;
  kind: 'theme' | 'medal' | 'mission';
  /** The name of the reward, or for a mission, its task. */
  name: string;
  task: string;
  value: number;
  target: number;
}

export const isReached = ({ value, target }: Pick<Goal, 'value' | 'target'>): boolean =>
  value >= target;

/** Every goal that there is on a day, the rarest kind first. */
export function goalsOn(day: number, progress: Progress): Goal[] {
  const totals = totalsOf(progress);
  const toward = (total: keyof Totals, target: number): Omit<Goal, 'id' | 'kind' | 'name'> => ({
    task: TASKS[total](target),
    value: Math.min(totals[total], target),
    target,
  });
  return [
    ...THEMES.map(({ id, name, total, target }): Goal => {
      return { id, kind: 'theme', name: t('{name} theme', { name }), ...toward(total, target) };
    }),
    ...ACHIEVEMENTS.flatMap(({ name, total, targets }) =>
      targets.map((target, tier): Goal => ({
        id: `${total}.${tier}`,
        kind: 'medal',
        name: MEDALS[tier]!(name),
        ...toward(total, target),
      })),
    ),
    ...missionsOn(day, progress).map(({ id, text, value, target }): Goal => {
      return { id, kind: 'mission', name: text, task: text, value, target };
    }),
  ];
}

/** The unmet goal that is closest to done. Missions come first, since they end with the day. */
export function findNextGoal(goals: Goal[]): Goal | undefined {
  const nearness = ({ kind, value, target }: Goal): number =>
    value / target + (kind === 'mission' ? 1 : 0);
  return goals.filter((goal) => !isReached(goal)).sort((a, b) => nearness(b) - nearness(a))[0];
}
