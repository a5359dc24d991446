import * as api from '@blokaz/api';
import { handle } from '../../http/handler.ts';
import { findVisitor } from '../../http/network.ts';
import type { Context, Feature } from '../feature.ts';
import { startAlerts } from './alerts.ts';
import { healthRoute } from './health.ts';
import { createInspector } from './inspector.ts';
import { metricsRoute } from './metrics.ts';
import { proposalsRoute } from './proposals.ts';
import { statsRoute } from './stats.ts';

export async function operatorFeature(
  context: Context,
): Promise<Feature & { checkAlerts(): Promise<void> }> {
  const { db, index, sponsor, settings } = context;
  const inspect = createInspector(context, index, sponsor);
  const checkAlerts = await startAlerts(context, inspect);
  return {
    handlers: [
      healthRoute(context),
      handle(api.getVisitor, async (_input, { request }) => findVisitor(request, settings)),
      handle(api.getStatus, inspect),
      metricsRoute(inspect),
      statsRoute(context, index),
      proposalsRoute(db, index),
    ],
    chores: { alerts: { cron: '* * * * *', run: checkAlerts } },
    checkAlerts,
  };
}
