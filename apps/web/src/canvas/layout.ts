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
  slots: Rect[];
  isTrayBelow: boolean;
  trayCell: number;
}

// Measures are in cells.
export const FRAME = 0.16;
const MARGIN = 0.34;
const TRAY_DEPTH = 2.85;
const TRAY_SCALE = 0.54;
const FINGER_GAP = 0.65;
/** A finger that holds a piece on the bottom row, even a little low, is still clear of the tray. */
const TRAY_GAP = FINGER_GAP + 0.45;
const MAX_CELL = 68;

/** Rounds down to whole device pixels, so that sprites are copied and never resampled. */
export function toPixels(length: number, ratio: number): number {
  return Math.floor(length * ratio) / ratio;
}

/** Puts the tray below the board or beside it, whichever leaves the board larger. */
export function computeLayout({ width, height, ratio }: Size, hasTray = true): Layout {
  const across = BOARD_SIZE + 2 * MARGIN;
  const along = (gap: number): number =>
    hasTray ? MARGIN + BOARD_SIZE + gap + TRAY_DEPTH + FRAME : across;
  const below = Math.min(width / across, height / along(TRAY_GAP));
  const beside = Math.min(width / along(MARGIN), height / across);
  const isBelow = below >= beside;
  const cell = toPixels(Math.max(4, Math.min(MAX_CELL, Math.max(below, beside))), ratio);

  const side = BOARD_SIZE * cell;
  const start = (room: number, cells: number): number =>
    toPixels((room - cells * cell) / 2 + MARGIN * cell, ratio);
  const x = start(width, isBelow ? across : along(MARGIN));
  const y = start(height, isBelow ? along(TRAY_GAP) : across);
  const gap = (isBelow ? TRAY_GAP : MARGIN) * cell;
  const depth = TRAY_DEPTH * cell;
  const slots = [0, 1, 2].map((slot) =>
    isBelow
      ? { x: x + (slot * side) / 3, y: y + side + gap, width: side / 3, height: depth }
      : { x: x + side + gap, y: y + (slot * side) / 3, width: depth, height: side / 3 },
  );
  return { x, y, cell, slots, isTrayBelow: isBelow, trayCell: toPixels(cell * TRAY_SCALE, ratio) };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Whether a point is on the tray, or anywhere past its near edge. */
export function isOverTray({ slots, isTrayBelow }: Layout, { x, y }: Point): boolean {
  return isTrayBelow ? y >= slots[0]!.y : x >= slots[0]!.x;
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

/** How far a held piece's middle rides above the pointer: clear of a finger, but under a mouse. */
export function liftOf({ cell }: Field, piece: ShapeDefinition, isFinger: boolean): number {
  return isFinger ? (piece.height / 2 + FINGER_GAP) * cell : 0;
}
