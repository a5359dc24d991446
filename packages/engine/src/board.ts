import { SHAPES, type ShapeDefinition } from './shapes.ts';

export const BOARD_SIZE = 9;
export const CELL_COUNT = BOARD_SIZE * BOARD_SIZE;

const BAND_CELLS = 27;
const ROW_BITS = 0x1ff;
/** The first cell of each of a band's three rows. */
const ROW_STARTS = 1 | (1 << 9) | (1 << 18);

export function isInside(shape: ShapeDefinition, row: number, col: number): boolean {
  return (
    Number.isInteger(row) &&
    Number.isInteger(col) &&
    row >= 0 &&
    col >= 0 &&
    row + shape.height <= BOARD_SIZE &&
    col + shape.width <= BOARD_SIZE
  );
}

function maskIndex(shape: ShapeDefinition, row: number, col: number): number {
  return (shape.index * CELL_COUNT + row * BOARD_SIZE + col) * 3;
}

function setBit(bands: Int32Array, offset: number, cell: number): void {
  bands[offset + Math.floor(cell / BAND_CELLS)]! |= 1 << (cell % BAND_CELLS);
}

/** The three bands that each shape covers from each corner where it lies inside the board. */
const MASKS = new Int32Array(SHAPES.length * CELL_COUNT * 3);
for (const shape of SHAPES) {
  for (let row = 0; row + shape.height <= BOARD_SIZE; row++) {
    for (let col = 0; col + shape.width <= BOARD_SIZE; col++) {
      for (const [down, right] of shape.cells) {
        setBit(MASKS, maskIndex(shape, row, col), (row + down) * BOARD_SIZE + col + right);
      }
    }
  }
}

/** A 3-bit set of the band's full rows. */
function fullRowsOf(band: number): number {
  const threes = band & (band >> 1) & (band >> 2);
  const nines = threes & (threes >> 3) & (threes >> 6) & ROW_STARTS;
  return (nines | (nines >> 8) | (nines >> 16)) & 7;
}

/** The cells of a band that lie in a 3-bit set of its rows. */
function cellsOfRows(rows: number): number {
  return ((rows | (rows << 8) | (rows << 16)) & ROW_STARTS) * ROW_BITS;
}

/**
 * Which cells are filled, as three bands of three rows. 27 bits stay a small integer in
 * JavaScript, where one 81-bit `bigint` would allocate at every step.
 */
export class Board {
  top = 0;
  middle = 0;
  bottom = 0;

  static from(grid: Uint8Array): Board {
    const bands = new Int32Array(3);
    grid.forEach((colorId, cell) => {
      if (colorId !== 0) setBit(bands, 0, cell);
    });
    return Object.assign(new Board(), { top: bands[0], middle: bands[1], bottom: bands[2] });
  }

  get isEmpty(): boolean {
    return (this.top | this.middle | this.bottom) === 0;
  }

  clone(): Board {
    const copy = new Board();
    copy.top = this.top;
    copy.middle = this.middle;
    copy.bottom = this.bottom;
    return copy;
  }

  /** 1 for each filled cell and 0 for each empty one. */
  toBytes(): Uint8Array {
    const bytes = new Uint8Array(CELL_COUNT);
    for (let cell = 0; cell < BAND_CELLS; cell++) {
      bytes[cell] = (this.top >> cell) & 1;
      bytes[cell + BAND_CELLS] = (this.middle >> cell) & 1;
      bytes[cell + 2 * BAND_CELLS] = (this.bottom >> cell) & 1;
    }
    return bytes;
  }

  fits(shape: ShapeDefinition, row: number, col: number): boolean {
    if (!isInside(shape, row, col)) return false;
    const at = maskIndex(shape, row, col);
    return !(this.top & MASKS[at]! || this.middle & MASKS[at + 1]! || this.bottom & MASKS[at + 2]!);
  }

  fitsAnywhere(shape: ShapeDefinition): boolean {
    for (let row = 0; row < BOARD_SIZE; row++) {
      for (let col = 0; col < BOARD_SIZE; col++) {
        if (this.fits(shape, row, col)) return true;
      }
    }
    return false;
  }

  /** Places a shape that fits and clears what it completes. Returns those lines, as `fullLines`. */
  place(shape: ShapeDefinition, row: number, col: number): number {
    const at = maskIndex(shape, row, col);
    this.top |= MASKS[at]!;
    this.middle |= MASKS[at + 1]!;
    this.bottom |= MASKS[at + 2]!;

    const lines = this.fullLines();
    if (lines !== 0) {
      const cols = (lines >> BOARD_SIZE) * ROW_STARTS;
      this.top &= ~(cols | cellsOfRows(lines & 7));
      this.middle &= ~(cols | cellsOfRows((lines >> 3) & 7));
      this.bottom &= ~(cols | cellsOfRows((lines >> 6) & 7));
    }
    return lines;
  }

  /** Bits 0–8 are the full rows, and bits 9–17 the full columns. */
  fullLines(): number {
    const { top, middle, bottom } = this;
    const shared = top & middle & bottom;
    const cols = shared & (shared >> 9) & (shared >> 18);
    const rows = fullRowsOf(top) | (fullRowsOf(middle) << 3) | (fullRowsOf(bottom) << 6);
    return rows | (cols << BOARD_SIZE);
  }
}
