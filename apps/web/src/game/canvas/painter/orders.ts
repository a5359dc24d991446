// What a page sends to the painter.
import type { ShapeDefinition } from '@blokaz/engine';
import type { Aim } from '../cells.ts';
import type { Field, Size } from '../layout.ts';
import type { Palette } from '../palette.ts';
import type { Placement, Scene } from '../scene.ts';

/** The side of a slot's canvas, in cells, which is the longest piece. */
export const SLOT_CELLS = 5;
/** How many cells past the board sparks are drawn. */
export const SPILL = 0.5;

export interface Canvases {
  board: OffscreenCanvas;
  sparks: OffscreenCanvas;
  slots: OffscreenCanvas[];
}

export interface Burst {
  placement: Placement;
  /** From before the move. */
  marks: Scene['marks'];
  mayFlash: boolean;
  isEmpty: boolean;
  isFeast: boolean;
}

/** Each part is painted only if it is there. */
export interface Order {
  /** Wipes every canvas. */
  setting?: { size: Size; field: Field; palette: Palette };
  board?: Pick<Scene, 'grid' | 'marks'>;
  /** Comes with every `board`. Null is no piece over it. */
  aim?: Aim | null;
  slot?: { index: number; piece?: ShapeDefinition | null; colorId?: number };
  burst?: Burst;
}

/** One board's message: first its canvases, then orders, and neither once the board has gone. */
export interface Post {
  id: number;
  canvases?: Canvases;
  orders?: Order[];
}
