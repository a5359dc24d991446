import type { Address } from 'viem';
import type { Db } from '../../db/database.ts';
import type { Context, Feature, PersonalData } from '../feature.ts';
import { refreshCasters } from './casters.ts';
import { dataRoutes } from './dataRoutes.ts';
import { keyNames } from './keyNames.ts';
import { lockboxRoutes } from './lockboxRoutes.ts';
import { ownRoutes } from './ownRoutes.ts';
import { playerRoutes } from './playerRoutes.ts';
import { pruneVisitors } from './pruneVisitors.ts';
import { sessionRoutes } from './sessionRoutes.ts';
import { pruneSessions } from './sessions.ts';

interface OtherFeatures {
  /** The data that other features keep about a player, which is downloaded and deleted with the profile. */
  personalData: PersonalData;
  findStreak(db: Db, player: Address): Promise<number>;
}

export async function peopleFeature(context: Context, others: OtherFeatures): Promise<Feature> {
  const { db, index } = context;
  await keyNames(db);
  return {
    handlers: [
      ...sessionRoutes(context),
      ...playerRoutes(db, others.findStreak),
      ...ownRoutes(db),
      ...lockboxRoutes(db),
      ...dataRoutes(db, others.personalData),
    ],
    chores: {
      'refresh-casters': { cron: '* * * * *', run: () => refreshCasters(context) },
      'prune-visitors': {
        cron: '43 * * * *',
        run: () => pruneVisitors(db, index, others.personalData),
      },
      'prune-sessions': { cron: '29 * * * *', run: () => pruneSessions(db) },
    },
  };
}
