import * as v from 'valibot';
import { saved } from '../storage/saved.ts';

/** Once the player has said no to notifications on this device, only Settings offers them. */
export const noticeAnswer = saved(
  'notices',
  v.object({ version: v.literal(1), hasDeclined: v.boolean() }),
  { version: 1, hasDeclined: false },
);

export function noteDeclined(hasDeclined = true): void {
  noticeAnswer.update(() => ({ version: 1, hasDeclined }));
}
