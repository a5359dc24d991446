import { adventure } from '../stores/adventure.ts';
import { endedRuns } from '../stores/endedRuns.ts';
import { settings } from '../stores/settings.ts';
import { stats } from '../stores/stats.ts';
import { settleProgress } from './credit.ts';

let hasStarted = false;
let isDue = false;

/** Waits until the move that ended a game has been drawn, and all its stores have changed. */
function settleSoon(): void {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    try {
      settleProgress();
    } finally {
      isDue = false;
    }
  }, 50);
}

/** Credits games as they end, for as long as the page is open. A second call does nothing. */
export function keepUp(): void {
  if (hasStarted) return;
  hasStarted = true;
  settleProgress();
  for (const { store } of [endedRuns, stats, adventure, settings]) store.subscribe(settleSoon);
}
