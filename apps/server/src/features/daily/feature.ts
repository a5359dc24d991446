import type { Address } from 'viem';
import { findFamily } from '../../db/family.ts';
import { parents } from '../../db/schema/indexer.ts';
import { startLoop } from '../../loop.ts';
import type { Context, Feature } from '../feature.ts';
import { dailyRoutes } from './routes.ts';
import { dropSecondTries, exportDailies, forgetDailies } from './tries.ts';

/** Keeps each person to one try a day, as guests are linked to wallets. Returns the function that stops it. */
function startMerging({ db, index, log }: Context): () => Promise<void> {
  const linked = new Set<Address>();
  /** The index has moved without telling of its events, as it does when it starts. */
  let hasMissedEvents = false;

  async function merge(): Promise<void> {
    if (hasMissedEvents)
      for (const { parent } of await db.select().from(parents)) linked.add(parent);
    hasMissedEvents = false;
    for (const account of linked) {
      await dropSecondTries(db, await findFamily(db, [account]));
      linked.delete(account);
    }
  }

  const loop = startLoop({ name: 'The merging of Dailies', log, work: merge });
  const unsubscribe = index.subscribe(({ isLive, topics, events }) => {
    hasMissedEvents ||= topics.includes('*');
    for (const { name, args } of events)
      if (name === 'ParentSet') linked.add(args.guest as Address);
    if (isLive && (hasMissedEvents || linked.size > 0)) void loop.runNow();
  });
  return () => {
    unsubscribe();
    return loop.stop();
  };
}

export const dailyFeature = (context: Context): Feature => ({
  handlers: dailyRoutes(context.db),
  personalData: { dailies: { export: exportDailies, forget: forgetDailies } },
  stop: startMerging(context),
});
