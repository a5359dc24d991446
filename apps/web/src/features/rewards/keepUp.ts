import { endedRuns } from '../../game/runs/endedRuns.ts';
import { versus } from '../../game/runs/savedVersus.ts';
import { stats } from '../../game/runs/stats.ts';
import { adventure } from '../adventure/savedAdventure.ts';
import { dailyTries } from '../daily/savedTries.ts';
import { settleProgress } from './credit.ts';
import { startSyncing } from './sync.ts';

let hasStarted = false;
let isDue = false;

/** Updates progress after a short delay, so that a game's last move is drawn and all its stores are written first. */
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

/** Credits games as they end, and saves progress to the player's profile. A second call does nothing. */
export function keepUp(): void {
  if (hasStarted) return;
  hasStarted = true;
  settleProgress();
  for (const { store } of [endedRuns, stats, adventure, dailyTries]) store.subscribe(settleSoon);
  // Each move of a match is saved there too.
  versus.store.subscribe((now, before) => now.value.won !== before.value.won && settleSoon());
  startSyncing();
}
