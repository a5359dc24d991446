import type { Point, Rect } from './layout.ts';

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

/** The CSS transform that moves a layer from one point to another, and scales it. */
export function carry(from: Point, to: Point, scale = 1): string {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${scale})`;
}
