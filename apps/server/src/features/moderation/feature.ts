import type { Context, Feature } from '../feature.ts';
import { exportReports, forgetReports, pruneReports } from './data.ts';
import { operatorRoutes } from './operatorRoutes.ts';
import { reportRoutes } from './reportRoutes.ts';

export const moderationFeature = ({ db }: Context): Feature => ({
  handlers: [...reportRoutes(db), ...operatorRoutes(db)],
  chores: { 'prune-reports': { cron: '53 4 * * *', run: () => pruneReports(db) } },
  personalData: { reports: { export: exportReports, forget: forgetReports } },
});
