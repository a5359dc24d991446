import { object } from '../../http/fields.ts';
import { route, type Route } from '../../http/route.ts';
import type { Index } from '../../indexer/follow.ts';
import type { People } from '../../context.ts';
import { conditionSchema } from './condition.ts';
import type { Inspect } from './inspector.ts';
import { metricsRoute } from './metrics.ts';
import { proposalsRoute } from './proposals.ts';
import { statsRoute } from './stats.ts';

/** They are open to all, since they are totals or follow from the chain. */
export const watchRoutes = (people: People, index: Index, inspect: Inspect): Route[] => [
  route({
    method: 'get',
    path: '/status',
    summary:
      'Solvency, roles, pauses, fuel, the sponsor and the index’s lag, and what is wrong with them',
    input: object({}),
    answer: conditionSchema,
    handle: inspect,
  }),
  ...[metricsRoute(inspect), statsRoute(people, index), proposalsRoute(people.db, index)],
];
