import { BOARD_SIZE, CELL_COUNT, isInside } from './board.ts';
import type { DeterministicRNG } from './rng.ts';
import { SHAPES } from './shapes.ts';

/** A shape, by its index in `SHAPES`, and the top-left corner of its bounding box. */
export interface Ship {
  shape: number;
  row: number;
  col: number;
}

/** Three ships of 4, 3 and 3 cells, in that order. */
export type Fleet = readonly [Ship, Ship, Ship];

export const SHIP_SIZES = [4, 3, 3] as const;
const FLEET_BLOCKS = 10;

/** The cells, as `row * 9 + col`, that ships on the board cover. */
export function fleetCells(ships: readonly Ship[]): number[] {
  return ships.flatMap(({ shape, row, col }) =>
    SHAPES[shape]!.cells.map(([down, right]) => (row + down) * BOARD_SIZE + col + right),
  );
}

export function isLegalFleet(fleet: Fleet): boolean {
  const areOnBoard = SHIP_SIZES.every((size, index) => {
    const { shape, row, col } = fleet[index]!;
    return SHAPES[shape]?.cellCount === size && isInside(SHAPES[shape], row, col);
  });
  return areOnBoard && new Set(fleetCells(fleet)).size === FLEET_BLOCKS;
}

/** Every way to lay a ship of this size on an empty board. */
export function shipsOfSize(size: number): Ship[] {
  return SHAPES.filter((shape) => shape.cellCount === size).flatMap((shape) =>
    Array.from({ length: CELL_COUNT }, (_, cell) => ({
      shape: shape.index,
      row: Math.floor(cell / BOARD_SIZE),
      col: cell % BOARD_SIZE,
    })).filter(({ row, col }) => isInside(shape, row, col)),
  );
}

/** Draws one of all the legal fleets, each as likely as the next. */
export function randomFleet(rng: DeterministicRNG): Fleet {
  const choices = SHIP_SIZES.map(shipsOfSize);
  const draw = (index: number): Ship => choices[index]![rng.nextInt(choices[index]!.length)]!;
  for (;;) {
    const fleet = [draw(0), draw(1), draw(2)] as const;
    if (isLegalFleet(fleet)) return fleet;
  }
}
