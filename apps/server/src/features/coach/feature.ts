import type { Context, Feature } from '../feature.ts';
import { startReviewer } from './reviewer.ts';

export const coachFeature = (context: Context): Feature => ({
  stop: startReviewer(context, context.index),
});
