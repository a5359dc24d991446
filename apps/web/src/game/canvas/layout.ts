import { BOARD_SIZE, type ShapeDefinition } from '@blokaz/engine';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** A canvas's size in CSS pixels, and how many device pixels make one. */
export interface Size {
  width: number;
  height: number;
  ratio: number;
}

/** Where a 9×9 board lies: its top-left corner and the side of a cell. */
export interface Field extends Point {
  cell: number;
}

export interface Layout extends Field {
  tray: Rect;
  slots: Rect[];
  isTrayBelow: boolean;
}

// Measures are in cells.
export const FRAME = 0.16;
const MARGIN = 0.34;
const TRAY_GAP = 0.45;
/** The tray's depth. Below the board, it grows into whatever height a tall screen has to spare. */
const TRAY_DEPTH = { least: 3.2, most: 5.3 };
const TRAY_SCALE = 0.82;
const FINGER_GAP = 0.65;
/** How far below the board a finger can be while it holds a piece on the bottom row, allowing for a low aim. */
const REACH = FINGER_GAP + 0.45;
const MAX_CELL = 68;

/** Rounds down to whole device pixels, so that sprites are copied and never resampled. */
export function toPixels(length: number, ratio: number): number {
  return Math.floor(length * ratio) / ratio;
}

/** Puts the tray below the board or beside it, whichever leaves the board larger. */
export function computeLayout({ width, height, ratio }: Size, hasTray = true): Layout {
  const across = BOARD_SIZE + 2 * MARGIN;
  const along = (depth: number): number =>
    hasTray ? MARGIN + BOARD_SIZE + TRAY_GAP + depth + FRAME : across;
  const below = Math.min(width / across, height / along(TRAY_DEPTH.least));
  const beside = Math.min(width / along(TRAY_DEPTH.least), height / across);
  const isBelow = below >= beside;
  const cell = toPixels(Math.max(4, Math.min(MAX_CELL, Math.max(below, beside))), ratio);
  const spare = isBelow ? Math.max(0, height / cell - along(TRAY_DEPTH.least)) : 0;
  const depth = Math.min(TRAY_DEPTH.most, TRAY_DEPTH.least + spare);

  const side = BOARD_SIZE * cell;
  const start = (room: number, cells: number): number =>
    toPixels((room - cells * cell) / 2 + MARGIN * cell, ratio);
  const x = start(width, isBelow ? across : along(depth));
  const y = start(height, isBelow ? along(depth) : across);
  const past = side + TRAY_GAP * cell;
  const part = (from: number, length: number): Rect =>
    isBelow
      ? { x: x + from, y: y + past, width: length, height: depth * cell }
      : { x: x + past, y: y + from, width: depth * cell, height: length };
  const slots = [0, 1, 2].map((slot) => part((slot * side) / 3, side / 3));
  return { x, y, cell, tray: part(0, side), slots, isTrayBelow: isBelow };
}

/** A piece's size in the tray, as a share of its size on the board. Long pieces shrink to fit. */
export function trayScaleOf({ slots, cell }: Layout, piece: ShapeDefinition): number {
  const { width, height } = slots[0]!;
  return Math.min(TRAY_SCALE, (0.9 * Math.min(width / piece.width, height / piece.height)) / cell);
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Whether a pointer has left the board for the tray, or for anywhere past it. */
export function isOverTray({ tray, y, cell, isTrayBelow }: Layout, at: Point): boolean {
  return isTrayBelow ? at.y >= y + (BOARD_SIZE + REACH) * cell : at.x >= tray.x;
}

/** The top-left corner of the cell numbered `row * 9 + col`. */
export function cornerOf({ x, y, cell }: Field, index: number): Point {
  return { x: x + (index % BOARD_SIZE) * cell, y: y + Math.floor(index / BOARD_SIZE) * cell };
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function boardRect({ x, y, cell }: Field): Rect {
  return { x, y, width: BOARD_SIZE * cell, height: BOARD_SIZE * cell };
}

/** The middle of a piece whose corner is at this row and column. */
export function pieceCentre(field: Field, piece: ShapeDefinition, row: number, col: number): Point {
  return {
    x: field.x + (col + piece.width / 2) * field.cell,
    y: field.y + (row + piece.height / 2) * field.cell,
  };
}

/** How far a held piece's middle is lifted above the pointer: enough to clear a finger, and not at all for a mouse. */
export function liftOf({ cell }: Field, piece: ShapeDefinition, isFinger: boolean): number {
  return isFinger ? (piece.height / 2 + FINGER_GAP) * cell : 0;
}
