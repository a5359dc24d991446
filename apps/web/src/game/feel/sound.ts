import { settings } from '../../platform/storage/settings.ts';
import type { Tune } from './tunes.ts';

let tunes: Promise<typeof import('./tunes.ts')> | undefined;

/** The tunes are fetched with the first sound. If they cannot be, the game is silent. */
export function playSound(name: Tune, step = 0): void {
  // A browser plays nothing until the first touch has ended, and opening its audio would stall that first drag.
  if (!settings.get().sound || navigator.userActivation?.hasBeenActive === false) return;
  tunes ??= import('./tunes.ts');
  tunes.then(({ playTune }) => playTune(name, step), console.warn);
}
