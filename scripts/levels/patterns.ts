// Boards and overlays that look made, because each is a few shapes repeated by a symmetry.
import { findFullLines, SHAPES, type DeterministicRNG } from '@blokaz/engine';

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const rowOf = (cell: number): number => Math.floor(cell / 9);
const mirror = (cell: number): number => rowOf(cell) * 9 + 8 - (cell % 9);
const flip = (cell: number): number => 80 - mirror(cell);
const turn = (cell: number): number => (cell % 9) * 9 + 8 - rowOf(cell);

type Symmetry = ((cell: number) => number)[];

/** From the most symmetric to the least. */
const SYMMETRIES: Symmetry[] = [[turn, mirror], [turn], [flip, mirror], [mirror], []];

function pick<T>(rng: DeterministicRNG, choices: readonly T[]): T {
  return choices[rng.nextInt(choices.length)]!;
}

/** The cells, and all that the symmetry takes them to. A set's iterator visits what is added on the way. */
function repeat(cells: number[], symmetry: Symmetry): number[] {
  const all = new Set(cells);
  for (const cell of all) for (const move of symmetry) all.add(move(cell));
  return [...all];
}

function neighbours(cell: number): number[] {
  const sides = [cell - 9, cell + 9, cell % 9 > 0 ? cell - 1 : -1, cell % 9 < 8 ? cell + 1 : -1];
  return sides.filter((side) => side >= 0 && side < 81);
}

function stamp(rng: DeterministicRNG, least: number, most: number): number[] {
  const shapes = SHAPES.filter(({ cellCount }) => cellCount >= least && cellCount <= most);
  const { cells, width, height } = pick(rng, shapes);
  const corner = rng.nextInt(10 - height) * 9 + rng.nextInt(10 - width);
  return cells.map(([row, col]) => corner + row * 9 + col);
}

/** A board of about `blocks` blocks, with one repeated shape in each colour, no full line and no one-cell hole. */
export function pattern(rng: DeterministicRNG, colors: number[], blocks: number): number[] {
  const symmetry = pick(rng, SYMMETRIES.slice(0, 3));
  for (;;) {
    const grid = CELLS.map(() => 0);
    const layers = colors.map(() => repeat(stamp(rng, 1, 5), symmetry));
    layers.forEach((cells, layer) => cells.forEach((cell) => (grid[cell] = colors[layer]!)));

    const filled = grid.filter(Boolean).length;
    const { rows, cols } = findFullLines(Uint8Array.from(grid));
    const isAlone = (cell: number): boolean =>
      neighbours(cell).every((side) => !grid[side] !== !grid[cell]);
    const overlaps = layers.flat().length > filled;
    if (Math.abs(filled - blocks) > 3 || overlaps || rows.length + cols.length > 0) continue;
    if (!CELLS.some((cell) => cell !== 40 && isAlone(cell))) return grid;
  }
}

function symmetryOf(grid: number[]): Symmetry {
  return SYMMETRIES.find((symmetry) =>
    symmetry.every((move) => CELLS.every((cell) => !grid[cell] === !grid[move(cell)])),
  )!;
}

/** Draws groups of cells until there are about `count`, and starts again when there are too many. */
function gather(count: number, draw: () => number[]): number[] {
  for (;;) {
    const cells = new Set<number>();
    while (cells.size < count - 1) draw().forEach((cell) => cells.add(cell));
    if (cells.size <= count + 2) return [...cells].sort((a, b) => a - b);
  }
}

/** Gems sit in blocks, and keep the board's symmetry. */
export function placeGems(rng: DeterministicRNG, grid: number[], count: number): number[] {
  const blocks = CELLS.filter((cell) => grid[cell]);
  const symmetry = symmetryOf(grid).slice(-1);
  return gather(count, () => repeat([pick(rng, blocks)], symmetry));
}

/** Ice lies in patches, on cells that hold no gem. With no symmetry to follow, it keeps to the picture. */
export function placeIce(
  rng: DeterministicRNG,
  grid: number[],
  count: number,
  gems: number[] = [],
): number[] {
  const symmetry = symmetryOf(grid).slice(-1);
  return gather(count, () => {
    const patch = repeat(stamp(rng, 1, 4), symmetry);
    const strays = symmetry.length === 0 && patch.some((cell) => !grid[cell]);
    return strays || patch.some((cell) => gems.includes(cell)) ? [] : patch;
  });
}
