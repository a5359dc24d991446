import * as v from 'valibot';
import { personal } from '../../../platform/storage/personal.ts';

/** A link to each unfinished challenge, with the most recently played one last. */
export const openChallenges = personal(
  'challenges',
  v.object({
    version: v.literal(1),
    open: v.array(v.object({ name: v.string(), href: v.string() })),
  }),
  { version: 1, open: [] },
);

/** Saves the link to an unfinished challenge. With no `href`, it removes the challenge from the list. */
export function noteChallenge(name: string, href?: string): void {
  openChallenges.update(({ open }) => ({
    version: 1,
    open: [...open.filter((other) => other.name !== name), ...(href ? [{ name, href }] : [])],
  }));
}
