import * as api from '@blokaz/api';
import { handle } from '../../http/handler.ts';
import type { Context, Feature } from '../feature.ts';
import { exportProgress, findProgress, forgetProgress, mergeProgress } from './progress.ts';

export const rewardsFeature = ({ db }: Context): Feature => ({
  handlers: [
    handle(api.getProgress, async (_input, { player }) => ({
      progress: await findProgress(db, player),
    })),
    handle(api.mergeProgress, ({ progress }, { player, store }) =>
      mergeProgress(db, player, progress, store).then(() => ({})),
    ),
  ],
  personalData: { progress: { export: exportProgress, forget: forgetProgress } },
});
