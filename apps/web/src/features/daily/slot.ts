import { runSlot, type RunSlot } from '../../game/runs/machine.ts';
import type { Run } from '../../game/runs/run.ts';
import { keepFirstTry } from './savedTries.ts';

/** Keeps a game that has ended, if it is its day's first. One saved by the first release has no move limit, and so no place on the board. */
export function noteEndedDaily({ id, day, moves, moveLimit }: Run): void {
  if (day && moves && moveLimit) keepFirstTry({ id, day, moves });
}

export const dailySlot = (): RunSlot => runSlot('daily', noteEndedDaily);
