import type { Context, Feature } from '../feature.ts';
import { dailyRoutes } from './routes.ts';
import { exportDailies, forgetDailies } from './tries.ts';

export const dailyFeature = ({ db }: Context): Feature => ({
  handlers: dailyRoutes(db),
  personalData: { dailies: { export: exportDailies, forget: forgetDailies } },
});
