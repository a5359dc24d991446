import * as v from 'valibot';
import { personal } from '../../platform/storage/personal.ts';

/** The player's progress in Adventure and the endless Relaxed game. These numbers never go down. */
export const adventure = personal(
  'adventure',
  v.object({
    version: v.literal(1),
    /** The most stars won on each level, from level 1. The next level is the first with none. */
    stars: v.array(v.number()),
    /** The best score of an endless Relaxed game. */
    endlessBest: v.number(),
  }),
  { version: 1, stars: [], endlessBest: 0 },
);

export function keepStars(level: number, won: number): void {
  adventure.update((all) => ({
    ...all,
    stars: Array.from({ length: Math.max(all.stars.length, level) }, (_, index) =>
      Math.max(all.stars[index] ?? 0, index === level - 1 ? won : 0),
    ),
  }));
}

export function keepEndlessScore(score: number): void {
  adventure.update((all) => ({ ...all, endlessBest: Math.max(all.endlessBest, score) }));
}
