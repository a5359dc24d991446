import { isSameLook, type CellLook } from './cells.ts';
import { cornerOf } from './layout.ts';
import { CROSSED_OUT, emptyShape, MARKS, outlineShape } from './shapes.ts';
import type { Sprites } from './sprites.ts';
import type { Pen } from './surface.ts';

function drawCell(
  pen: Pen,
  sprites: Sprites,
  index: number,
  { colorId, litBy, mark, ghost }: CellLook,
): void {
  const { field, palette } = sprites;
  const at = cornerOf(field, index);
  pen.fillStyle = litBy ? palette.blocks[litBy]! : palette.frame;
  pen.fillRect(at.x, at.y, field.cell, field.cell);
  if (colorId) sprites.block(pen, litBy ?? colorId, at);
  else sprites.empty(pen, index, at);
  if (colorId && litBy) sprites.stamp(pen, 'lit', () => emptyShape('#ffffff4d'), at);
  if (mark) sprites.stamp(pen, mark, () => MARKS[mark], at);
  // A legal ghost is a pale block in a solid outline. An illegal one is darkened and crossed out.
  if (ghost === 'illegal') sprites.stamp(pen, ghost, () => CROSSED_OUT, at);
  else if (ghost) {
    pen.globalAlpha = 0.6;
    sprites.block(pen, ghost, at);
    pen.globalAlpha = 1;
    sprites.stamp(pen, 'outline', () => outlineShape(palette.line), at);
  }
}

/** Draws the cells that differ from `shown`. If `shown` is empty, it draws the whole board. */
export function drawBoard(
  pen: Pen,
  sprites: Sprites,
  looks: CellLook[],
  shown: CellLook[] = [],
): void {
  if (shown.length === 0) sprites.frame(pen);
  looks.forEach((look, index) => {
    if (!isSameLook(look, shown[index])) drawCell(pen, sprites, index, look);
  });
}
