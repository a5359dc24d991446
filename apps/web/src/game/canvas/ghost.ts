import type { ShapeDefinition } from '@blokaz/engine';
import { cellsOfPiece, type Aim } from './cells.ts';
import { addLayer, openLayer } from './layers.ts';
import { cornerOf } from './layout.ts';
import { CROSSED_OUT, outlineShape } from './shapes.ts';
import type { Sprites } from './sprites.ts';

/** A legal ghost is a pale block in a solid outline. An illegal one is darkened and crossed out. */
function drawGhost(
  canvas: HTMLCanvasElement,
  sprites: Sprites,
  piece: ShapeDefinition,
  isLegal: boolean,
): void {
  const { field, ratio, palette } = sprites;
  const width = piece.width * field.cell;
  const height = piece.height * field.cell;
  const pen = openLayer(canvas, { ...field, width, height }, ratio);
  for (const cell of cellsOfPiece(piece, { row: 0, col: 0 })) {
    const at = cornerOf(field, cell);
    pen.globalAlpha = 0.6;
    if (isLegal) sprites.block(pen, piece.colorId, at);
    pen.globalAlpha = 1;
    sprites.stamp(
      pen,
      `ghost ${isLegal}`,
      () => (isLegal ? outlineShape(palette.line) : CROSSED_OUT),
      at,
    );
  }
}

/** Shows the ghost: where a piece would land. It is drawn once at the board's corner, and moved by a transform. */
export function createGhost(parent: Element): (sprites: Sprites, aim?: Aim) => void {
  const canvas = addLayer(parent, 'canvas', 'opacity-0 will-change-[transform,opacity]');
  let drawn: { sprites: Sprites; piece: ShapeDefinition; isLegal: boolean } | undefined;

  return (sprites, aim) => {
    canvas.style.opacity = aim && !aim.hasLanded ? '1' : '0';
    if (!aim) return;
    const {
      piece,
      ghost: { row, col, isLegal },
    } = aim;
    if (drawn?.sprites !== sprites || drawn.piece !== piece || drawn.isLegal !== isLegal)
      drawGhost(canvas, sprites, piece, isLegal);
    drawn = { sprites, piece, isLegal };
    const { cell } = sprites.field;
    canvas.style.transform = `translate(${col * cell}px, ${row * cell}px)`;
  };
}
