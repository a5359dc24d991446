import type { Context, Feature } from '../feature.ts';
import { adoptRoute, VERSUS_DATA } from './data.ts';
import { startGrader } from './grader.ts';
import { playRoutes } from './playRoutes.ts';
import { recordRoutes } from './recordRoutes.ts';
import { sweepMatches, allowForOutage } from './save.ts';
import { dealRoutes, pruneDeals } from './sharedDeals.ts';

export async function versusFeature(context: Context): Promise<Feature> {
  await allowForOutage(context.db);
  return {
    handlers: [
      ...playRoutes(context),
      ...recordRoutes(context.db),
      ...dealRoutes(context),
      adoptRoute(context.db),
    ],
    chores: {
      'sweep-matches': { cron: '*/5 * * * *', run: () => sweepMatches(context) },
      'prune-deals': { cron: '53 4 * * *', run: () => pruneDeals(context.db) },
    },
    personalData: VERSUS_DATA,
    stop: startGrader(context),
  };
}
