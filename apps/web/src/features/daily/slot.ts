import { runSlot, type RunSlot } from '../../game/runs/machine.ts';
import type { Run } from '../../game/runs/run.ts';
import { keepFirstTry } from './savedTries.ts';

/**
 * Saves an ended game as its day's first try, if there is none yet. A run from the first release has no move limit, so
 * it cannot go on the board.
 */
function noteEndedDaily({ id, day, moves, moveLimit }: Run): void {
  if (day && moves && moveLimit) keepFirstTry({ id, day, moves });
}

export const dailySlot = (): RunSlot => runSlot('daily', noteEndedDaily);
