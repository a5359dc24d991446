import type { Chores } from '../../chores.ts';
import { refreshCasters } from './casters.ts';
import type { People } from '../../context.ts';
import { pruneSessions } from './sessions.ts';

export const peopleChores = (people: People): Chores => ({
  'refresh-casters': { cron: '* * * * *', run: () => refreshCasters(people) },
  'prune-sessions': { cron: '29 * * * *', run: () => pruneSessions(people.db) },
});
