import * as v from 'valibot';
import { saved } from '../../platform/storage/saved.ts';

/** Whether the player on this device has said that they are 18 or over. */
export const age = saved('age', v.object({ version: v.literal(1), isAdult: v.boolean() }), {
  version: 1,
  isAdult: false,
});
