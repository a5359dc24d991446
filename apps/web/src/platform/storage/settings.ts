import * as v from 'valibot';
import { saved } from './saved.ts';

const schema = v.object({
  version: v.literal(1),
  sound: v.boolean(),
  music: v.optional(v.boolean()),
  haptics: v.boolean(),
  /** A theme's name in `themes.css`. The default is the first theme. */
  theme: v.optional(v.string()),
  /** The player has cleared a line, so the first game's hints are done. */
  hasLearned: v.boolean(),
  /** A wallet was connected or a guest has played, so the chain's code is worth loading to look for prizes. */
  hasWallet: v.boolean(),
});

type Settings = v.InferOutput<typeof schema>;

export const settings = saved('settings', schema, {
  version: 1,
  sound: true,
  haptics: true,
  hasLearned: false,
  hasWallet: false,
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}

/** From now on, every visit connects in the background, and shows banners for what waits for the player. */
export const watchFromNowOn = (): void => changeSettings({ hasWallet: true });
