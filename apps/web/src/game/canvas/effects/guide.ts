import { isCalm } from '../easing.ts';
import type { Hand } from '../hand.ts';
import { addLayer, carry, placeLayer } from '../layers.ts';
import { centreOf, pieceCentre, trayScaleOf, type Layout } from '../layout.ts';
import type { Shape } from '../shapes.ts';
import { drawShapes, type Sprites } from '../sprites.ts';

/** The SVG path of a hand, whose fingertip is at 3.8, 0.8. */
const HAND =
  'M3.8.8a.9.9 0 0 1 .9.9v2.5l2.9.6a1.3 1.3 0 0 1 1 1.4l-.3 1.8a1.7 1.7 0 0 1-1.7 1.4H4.8a1.7 1.7 0 0 1-1.3-.6L1.4 6.3a.75.75 0 0 1 1.1-1l.4.4v-4a.9.9 0 0 1 .9-.9z';
const SHAPES: Shape[] = [
  [HAND, '#0f172a', 0.7],
  [HAND, '#ffffff'],
];
const HAND_CELLS = 1.5;

/** A hand that drags the hinted piece to its place a few times, and then rests there. */
export function createGuide(
  parent: Element,
): (hand: Hand, layout: Layout, sprites: Sprites) => void {
  const canvas = addLayer(parent, 'canvas', 'z-3');
  let drawn: { key: string; sprites: Sprites } | undefined;
  let motion: Animation | undefined;

  return ({ scene: { hint, tray, isPlayable }, held, landed }, layout, sprites) => {
    const piece = hint && isPlayable && !held && !landed ? tray[hint.pieceIndex] : null;
    const key = piece ? `${piece.id} ${hint!.pieceIndex} ${hint!.row} ${hint!.col}` : '';
    if (drawn?.key === key && drawn.sprites === sprites) return;
    drawn = { key, sprites };
    motion?.cancel();
    canvas.hidden = !piece;
    if (!piece || !hint) return;

    const to = pieceCentre(layout, piece, hint.row, hint.col);
    const { ratio } = sprites;
    const [width, height] = [piece.width, piece.height].map(
      (cells) => (cells + 2 * HAND_CELLS) * layout.cell,
    ) as [number, number];
    const box = { x: to.x - width / 2, y: to.y - height / 2, width, height };
    placeLayer(canvas, box);
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    const pen = canvas.getContext('2d')!;
    pen.setTransform(ratio, 0, 0, ratio, -box.x * ratio, -box.y * ratio);
    pen.globalAlpha = 0.4;
    sprites.piece(pen, piece, to);
    pen.globalAlpha = 1;
    const side = HAND_CELLS * layout.cell;
    drawShapes(pen, SHAPES, to.x - 0.38 * side, to.y - 0.08 * side, side);
    if (isCalm()) return;

    const home = centreOf(layout.slots[hint.pieceIndex]!);
    const inTray = { transform: carry(to, home, trayScaleOf(layout, piece)) };
    const onBoard = { transform: carry(to, to) };
    motion = canvas.animate(
      [
        { offset: 0, ...inTray, opacity: 0 },
        { offset: 0.2, ...inTray, opacity: 1, easing: 'ease-in-out' },
        { offset: 0.65, ...onBoard, opacity: 1 },
        { offset: 0.88, ...onBoard, opacity: 1 },
        { offset: 1, ...onBoard, opacity: 0 },
      ],
      { duration: 1750, iterations: 2.8 },
    );
  };
}
