import { settings } from '../../platform/storage/settings.ts';
import type { Tune } from './tunes.ts';

let tunes: Promise<typeof import('./tunes.ts')> | undefined;

/** The tunes are fetched with the first sound. If they cannot be, the game is silent. */
export function playSound(name: Tune, step = 0): void {
  if (!settings.get().sound) return;
  tunes ??= import('./tunes.ts');
  tunes.then(({ playTune }) => playTune(name, step), console.warn);
}
