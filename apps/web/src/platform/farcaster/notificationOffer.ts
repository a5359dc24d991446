import * as v from 'valibot';
import { saved } from '../storage/saved.ts';

/** Once the player has said no to notifications on this device, only Settings offers them. */
export const notificationAnswer = saved(
  'notices',
  v.object({ version: v.literal(1), hasDeclined: v.boolean() }),
  { version: 1, hasDeclined: false },
);

export function noteDeclined(hasDeclined = true): void {
  notificationAnswer.update(() => ({ version: 1, hasDeclined }));
}
