// How hard a board is to play on. Every weight here is part of `REVIEW_VERSION`.
import { BOARD_SIZE, type Board } from '../board.ts';
import { SHAPES } from '../shapes.ts';

const BAND = 0x7ffffff;
const ROW = 0x1ff;
const ROW_STARTS = 1 | (1 << 9) | (1 << 18);

const PER_CELL = 12;
const PER_EDGE = 20;
/** For each unit of a shape's weight, by how many places it has left. More places cost nothing. */
const CRAMPED = [60, 30, 20, 14, 10, 7, 5, 3, 2, 1];
/** An empty board's edges, which are its walls. */
const WALLS = 4 * BOARD_SIZE;
/** A board with this much strain has a health of 25. */
const GRAVE_STRAIN = 5000;

function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** How many sides of a band's empty cells, above and to either side, are not beside another empty cell. */
function countEdges(empty: number, above: number): number {
  const lefts = empty & ~((empty << 1) & ~ROW_STARTS);
  const tops = empty & ~((empty << 9) | (above >> 18));
  // Each run of empty cells has two ends.
  return 2 * (countBits(lefts) + countBits(tops));
}

/** At `3 * down + band`, the empty cells that lie `down` rows below that band's. None is past the last row. */
const below = new Int32Array(15);

function lookBelow({ top, middle, bottom }: Board): void {
  below[0] = ~top & BAND;
  below[1] = ~middle & BAND;
  below[2] = ~bottom & BAND;
  for (let at = 3; at < 15; at++) {
    const next = at % 3 === 2 ? 0 : below[at - 2]!;
    below[at] = (below[at - 3]! >> 9) | ((next & ROW) << 18);
  }
}

/** Each shape in turn: its weight, its corners in a band, its cell count, and each cell's `3 * down` and `right`. */
const OUTLINES = Int32Array.from(
  SHAPES.flatMap(({ spawnWeight, width, cells }) => [
    spawnWeight,
    (ROW >> (width - 1)) * ROW_STARTS,
    cells.length,
    ...cells.flatMap(([down, right]) => [3 * down, right]),
  ]),
);

/** The cost of the shapes that have few places left. It tries all of a band's corners at once. */
function crampOf(): number {
  let cost = 0;
  for (let read = 0; read < OUTLINES.length;) {
    const spawnWeight = OUTLINES[read++]!;
    let top = OUTLINES[read++]!;
    let middle = top;
    let bottom = top;
    for (let cells = OUTLINES[read++]!; cells > 0; cells--) {
      const at = OUTLINES[read++]!;
      const right = OUTLINES[read++]!;
      top &= below[at]! >> right;
      middle &= below[at + 1]! >> right;
      bottom &= below[at + 2]! >> right;
    }
    const places = countBits(top) + countBits(middle) + countBits(bottom);
    if (places < CRAMPED.length) cost += spawnWeight * CRAMPED[places]!;
  }
  return cost;
}

/** What a board's filled cells, ragged edges and lack of room cost, in points. An empty one costs 0. */
export function strainOf(board: Board): number {
  lookBelow(board);
  const filled = countBits(board.top) + countBits(board.middle) + countBits(board.bottom);
  const edges =
    countEdges(below[0]!, 0) + countEdges(below[1]!, below[0]!) + countEdges(below[2]!, below[1]!);
  return PER_CELL * filled + PER_EDGE * Math.max(0, edges - WALLS) + crampOf();
}

/** 100 for an empty board, and less for more strain. It is never 0, which is kept for a lost game. */
export function healthOf(board: Board): number {
  const sum = GRAVE_STRAIN + strainOf(board);
  return Math.floor((100 * GRAVE_STRAIN * GRAVE_STRAIN) / (sum * sum));
}
