import type { Context, Feature } from '../feature.ts';
import { exportNotifications, forgetNotifications, pruneNotifications } from './data.ts';
import { startNotifier, type Notifier } from './notifier.ts';

export async function notificationsFeature(
  context: Context,
  locales: URL,
): Promise<Feature & Pick<Notifier, 'flush'>> {
  return {
    ...(await startNotifier(context, context.index, locales)),
    chores: { 'prune-notices': { cron: '37 * * * *', run: () => pruneNotifications(context.db) } },
    personalData: { notifications: { export: exportNotifications, forget: forgetNotifications } },
  };
}
