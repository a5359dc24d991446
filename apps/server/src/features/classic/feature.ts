import type { Context, Feature } from '../feature.ts';
import { gameRoutes } from './gameRoutes.ts';
import { weekRoutes } from './weekRoutes.ts';

export const classicFeature = ({ db, index }: Context): Feature => ({
  handlers: [...gameRoutes(db, index), ...weekRoutes(db, index)],
});
