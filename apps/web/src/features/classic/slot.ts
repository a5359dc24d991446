import { runSlot, type RunSlot } from '../../game/runs/machine.ts';
import { keepRanked } from './ranked/savedGames.ts';

/** The slot keeps the name that players' saved games have. */
export const classicSlot = (): RunSlot => runSlot('practice', keepRanked);
