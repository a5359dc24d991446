import { easeOut, spring } from './easing.ts';
import { drawGhost, drawPromisedLines } from './ghost.ts';
import type { Held } from './hand.ts';
import { centreOf, pieceCentre, type Layout, type Point, type Rect } from './layout.ts';
import { STONE } from '@blokaz/look';
import type { Scene } from './scene.ts';
import type { Sprites } from './sprites.ts';
import type { Pen } from './surface.ts';

/** Everything that one frame shows. Each progress runs from 0 to 1. */
export interface Frame {
  scene: Scene;
  layout: Layout;
  sprites: Sprites;
  held: Held | null;
  lift: number;
  deal: number;
  homing: { slot: number; from: Point; progress: number } | null;
}

function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}

function along(from: Point, to: Point, progress: number): Point {
  return { x: between(from.x, to.x, progress), y: between(from.y, to.y, progress) };
}

function drawTray(pen: Pen, { scene, layout, sprites, held, deal, homing }: Frame): void {
  const { trayCell, cell } = layout;
  const [first, , last] = layout.slots as [Rect, Rect, Rect];
  if (scene.isPlayable) {
    pen.beginPath();
    const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
    pen.roundRect(first.x, first.y, width, height, cell / 3);
    pen.fillStyle = '#FFFFFF08';
    pen.fill();
  }
  layout.slots.forEach((rect, slot) => {
    const piece = scene.tray[slot];
    const home = centreOf(rect);
    if (!piece || (held?.slot === slot && held.drag)) return;
    if (held?.slot === slot) {
      pen.beginPath();
      pen.roundRect(rect.x + 2, rect.y + 2, rect.width - 4, rect.height - 4, cell / 3);
      pen.fillStyle = '#FFFFFF14';
      pen.fill();
      pen.strokeStyle = '#FFFFFFB3';
      pen.lineWidth = 2;
      pen.stroke();
    }
    if (homing?.slot === slot) {
      const progress = spring(homing.progress);
      return sprites.piece(
        pen,
        piece,
        along(homing.from, home, progress),
        between(cell, trayCell, progress),
      );
    }
    const arrival = Math.max(0, Math.min(1, deal * 1.5 - slot * 0.25));
    pen.globalAlpha = scene.fits[slot] ? 1 : 0.6;
    sprites.piece(pen, piece, home, trayCell * spring(arrival), {
      natural: trayCell,
      colorId: scene.fits[slot] ? piece.colorId : STONE,
    });
    pen.globalAlpha = 1;
  });
}

function drawHint(pen: Pen, { scene, layout, sprites }: Frame): void {
  const { hint } = scene;
  const piece = hint && scene.tray[hint.pieceIndex];
  if (!hint || !piece) return;
  const ghost = { ...hint, isLegal: true };
  drawPromisedLines(pen, layout, sprites, scene.grid, piece, ghost);
  drawGhost(pen, layout, sprites, piece, ghost);

  // A trail of dots that grow from the tray towards the ghost.
  const from = centreOf(layout.slots[hint.pieceIndex]!);
  const to = pieceCentre(layout, piece, hint.row, hint.col);
  const dots = Math.round((Math.hypot(to.x - from.x, to.y - from.y) / layout.cell) * 2);
  pen.fillStyle = '#FFFFFFD9';
  for (let dot = 2; dot <= dots; dot++) {
    const { x, y } = along(from, to, dot / dots);
    pen.beginPath();
    pen.arc(
      x,
      y,
      layout.cell * (dot === dots ? 0.2 : between(0.04, 0.1, dot / dots)),
      0,
      2 * Math.PI,
    );
    pen.fill();
  }
}

/** Draws the board, the ghost and the tray. */
export function drawTable(pen: Pen, frame: Frame): void {
  const { scene, layout, sprites, held } = frame;
  sprites.board(pen, scene.grid);
  if (held?.ghost) {
    if (held.ghost.isLegal)
      drawPromisedLines(pen, layout, sprites, scene.grid, held.piece, held.ghost);
    drawGhost(pen, layout, sprites, held.piece, held.ghost);
  }
  drawTray(pen, frame);
  if (!held) drawHint(pen, frame);
}

/** Draws the dragged piece, its blocks a little apart so that the ghost shows through. */
export function drawDragged(pen: Pen, { layout, sprites, held, lift }: Frame): void {
  if (!held?.drag) return;
  const progress = easeOut(lift);
  const centre = along(centreOf(layout.slots[held.slot]!), held.drag.centre, progress);
  pen.globalAlpha = held.ghost?.isLegal === false ? 0.6 : 1;
  sprites.piece(pen, held.piece, centre, between(layout.trayCell, layout.cell, progress), {
    fill: 0.9,
  });
  pen.globalAlpha = 1;
}
