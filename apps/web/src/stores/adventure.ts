import * as v from 'valibot';
import { saved } from './saved.ts';

/** How far the player has come under the Relaxed rules. No number in it ever falls. */
export const adventure = saved(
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
