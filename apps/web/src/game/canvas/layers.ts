import type { ShapeDefinition } from '@blokaz/engine';
import type { Point, Rect } from './layout.ts';
import type { Sprites } from './sprites.ts';
import type { Pen } from './surface.ts';

// Anything that moves over the board is a separate element, a layer, which the browser can move without a redraw.

export function addLayer<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  className: string,
): HTMLElementTagNameMap[Tag] {
  const layer = parent.appendChild(document.createElement(tag));
  layer.className = `absolute ${className}`;
  return layer;
}

export function placeLayer({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** Wipes a canvas and lays it over `rect`. Its pen works in the board's own coordinates. */
export function openLayer(canvas: HTMLCanvasElement, rect: Rect, ratio: number): Pen {
  placeLayer(canvas, rect);
  canvas.width = Math.round(rect.width * ratio);
  canvas.height = Math.round(rect.height * ratio);
  const pen = canvas.getContext('2d')!;
  pen.setTransform(ratio, 0, 0, ratio, -rect.x * ratio, -rect.y * ratio);
  return pen;
}

/** The box round a piece at the board's scale, with `margin` cells to spare on each side. */
export function boxOf({ field }: Sprites, piece: ShapeDefinition, centre: Point, margin = 0): Rect {
  const width = (piece.width + 2 * margin) * field.cell;
  const height = (piece.height + 2 * margin) * field.cell;
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

/** The CSS transform that moves a layer from one point to another, and scales it. */
export function carry(from: Point, to: Point, scale = 1): string {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${scale})`;
}
