import { isSameLook, type CellLook } from './cells.ts';
import { cornerOf } from './layout.ts';
import { emptyShape, MARKS } from './shapes.ts';
import type { Sprites } from './sprites.ts';
import type { Pen } from './surface.ts';

function drawCell(
  pen: Pen,
  sprites: Sprites,
  index: number,
  { colorId, litBy, mark }: CellLook,
): void {
  const { field, palette } = sprites;
  const at = cornerOf(field, index);
  pen.fillStyle = litBy ? palette.blocks[litBy]! : palette.frame;
  pen.fillRect(at.x, at.y, field.cell, field.cell);
  if (colorId) sprites.block(pen, litBy ?? colorId, at);
  else sprites.empty(pen, index, at);
  if (colorId && litBy) sprites.stamp(pen, 'lit', () => emptyShape('#ffffff4d'), at);
  if (mark) sprites.stamp(pen, mark, () => MARKS[mark], at);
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
