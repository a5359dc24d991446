import { settings } from '../../platform/storage/settings.ts';
import type { Tune } from './tunes.ts';

/** The tunes are fetched with the first sound. If they cannot be, the game is silent. */
export function playSound(name: Tune, step = 0): void {
  if (!settings.get().sound) return;
  import('./tunes.ts').then(({ playTune }) => playTune(name, step), console.warn);
}
