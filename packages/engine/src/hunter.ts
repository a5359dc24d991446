import { CELL_COUNT } from './board.ts';
import { fleetCells, SHIP_SIZES, shipsOfSize } from './fleet.ts';
import type { DeterministicRNG } from './rng.ts';

/** How much likelier a ship becomes for each hit that it would explain. */
const HIT_WEIGHT = 12;

/**
 * The computer's next shot: the cell that most ships could still cover. It knows only its own
 * hits and misses.
 */
export function chooseShot(
  { hits, misses }: { hits: readonly number[]; misses: readonly number[] },
  rng: DeterministicRNG,
): number {
  const heat = new Array<number>(CELL_COUNT).fill(0);
  for (const ship of SHIP_SIZES.flatMap(shipsOfSize)) {
    const cells = fleetCells([ship]);
    if (cells.some((cell) => misses.includes(cell))) continue;
    const weight = HIT_WEIGHT ** cells.filter((cell) => hits.includes(cell)).length;
    for (const cell of cells) heat[cell]! += weight;
  }
  for (const cell of [...hits, ...misses]) heat[cell] = -1;
  const hottest = Math.max(...heat);
  const best = [...heat.keys()].filter((cell) => heat[cell] === hottest);
  return best[rng.nextInt(best.length)]!;
}
