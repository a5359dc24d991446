import { isSameLook, type CellLook } from './cells.ts';
import { cornerOf } from './layout.ts';
import { CROSSED_OUT, emptyShape, MARKS, outlineShape } from './shapes.ts';
import type { Sprites } from './sprites.ts';
import type { Pen } from './surface.ts';

/** A legal ghost is a pale block in a solid outline. An illegal one is darkened and crossed out. */
function drawCell(pen: Pen, sprites: Sprites, index: number, look: CellLook): void {
  const { colorId, ghost, isLit, mark } = look;
  const { field, palette } = sprites;
  const at = cornerOf(field, index);
  pen.fillStyle = isLit ? palette.blocks[colorId]! : palette.frame;
  pen.fillRect(at.x, at.y, field.cell, field.cell);
  sprites.empty(pen, index, at);
  pen.globalAlpha = ghost === 'legal' ? 0.6 : 1;
  if (colorId) sprites.block(pen, colorId, at);
  pen.globalAlpha = 1;
  if (isLit && !ghost) sprites.stamp(pen, 'lit', () => emptyShape('#ffffff4d'), at);
  if (mark) sprites.stamp(pen, mark, () => MARKS[mark], at);
  if (ghost === 'legal') sprites.stamp(pen, ghost, () => outlineShape(palette.line), at);
  if (ghost === 'illegal') sprites.stamp(pen, ghost, () => CROSSED_OUT, at);
}

/** Draws the cells that differ from `shown`. With nothing shown, that is the whole board. */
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
