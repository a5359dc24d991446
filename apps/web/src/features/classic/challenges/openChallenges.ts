import * as v from 'valibot';
import { saved } from '../../../platform/storage/saved.ts';

/** The way back to each challenge that is under way, the last one played last. */
export const openChallenges = saved(
  'challenges',
  v.object({
    version: v.literal(1),
    open: v.array(v.object({ name: v.string(), href: v.string() })),
  }),
  { version: 1, open: [] },
);

/** Notes the address of a challenge under way, or with no `href` that it is over. */
export function noteChallenge(name: string, href?: string): void {
  openChallenges.update(({ open }) => ({
    version: 1,
    open: [...open.filter((other) => other.name !== name), ...(href ? [{ name, href }] : [])],
  }));
}
