import type { ShapeDefinition } from '@blokaz/engine';
import { inTurn } from '../../platform/inTurn.ts';
import { isCalm, SPRING } from './easing.ts';
import type { Hand, Held } from './hand.ts';
import { addLayer, carry, placeLayer } from './layers.ts';
import { centreOf, trayScaleOf, type Layout, type Point } from './layout.ts';
import type { Paint } from './painter/connect.ts';
import { SLOT_CELLS } from './painter/orders.ts';
import { STONE } from './palette.ts';

/** It is drawn a frame after the touch, so it starts that far in. */
const LIFT: KeyframeAnimationOptions = { duration: 90, delay: -16, easing: 'ease-out' };
const HOMING: KeyframeAnimationOptions = { duration: 240, easing: SPRING };
const DEAL: KeyframeAnimationOptions = { duration: 260, easing: SPRING, fill: 'backwards' };
const DEAL_GAP_MS = 40;
/** A layer that is wholly clear loses its place on the screen, and giving it one again is slow. */
const CLEAR = '0.001';
const [DIM, SOLID] = ['0.6', '0.999'];

type Draw = (hand: Hand, layout: Layout, paint: Paint) => void;

interface Slot {
  canvas: HTMLCanvasElement;
  draw: Draw;
  drag(held: Held, layout: Layout): void;
}

export interface Tray {
  canvases: HTMLCanvasElement[];
  draw: Draw;
  /** For a frame in which only the held piece has moved. */
  drag: Slot['drag'];
}

/** One slot. Its piece is painted once, at the board's scale, and from then on is only transformed. */
function createSlot(parent: Element, index: number): Slot {
  const ring = addLayer(parent, 'div', 'rounded-2xl border-2 border-white/70 bg-white/8 opacity-0');
  const carrier = addLayer(parent, 'div', 'z-1 will-change-[transform,opacity]');
  const canvas = addLayer(carrier, 'canvas', 'size-0 will-change-transform');
  let drawn: { piece?: ShapeDefinition | null; colorId?: number; layout: Layout } | undefined;
  let placedFor: Layout | undefined;
  let wasAt: Point | undefined;
  let isDealing = false;
  let motion: Animation | undefined;

  function moveFrom(transform: string, options: KeyframeAnimationOptions): void {
    motion?.cancel();
    if (!isCalm())
      motion = canvas.animate({ transform: [transform, canvas.style.transform] }, options);
  }

  const draw: Draw = (hand, layout, paint) => {
    const { scene, held, landed } = hand;
    const piece = landed?.slot === index ? null : scene.tray[index];
    const at = held?.slot === index ? held.drag?.centre : undefined;
    const home = centreOf(layout.slots[index]!);
    const colorId = piece && !scene.fits[index] ? STONE : piece?.colorId;
    // An empty slot is not placed, since moving it later would count as a shift of the page.
    if (piece && placedFor !== layout) {
      placedFor = layout;
      const side = SLOT_CELLS * layout.cell;
      placeLayer(ring, layout.slots[index]!);
      placeLayer(canvas, { x: home.x - side / 2, y: home.y - side / 2, width: side, height: side });
    }
    if (drawn?.piece !== piece || drawn?.colorId !== colorId || drawn?.layout !== layout)
      paint({ slot: { index, piece, colorId } });
    // Each new piece springs up in a frame of its own, unless it is picked up first.
    if (piece && drawn && drawn.piece !== piece && !isCalm()) {
      isDealing = true;
      inTurn(() => {
        if (!isDealing) return;
        isDealing = false;
        draw(hand, drawn!.layout, paint);
        moveFrom(carry(home, home, 0), { ...DEAL, delay: index * DEAL_GAP_MS });
      });
    }
    isDealing &&= !at;
    drawn = { piece, colorId, layout };

    const isChosen = (held ? held.slot : scene.hint?.pieceIndex) === index;
    ring.style.opacity = piece && isChosen && !at ? '1' : '0';
    const from = wasAt;
    if (!piece || isDealing) {
      carrier.style.opacity = CLEAR;
      wasAt = undefined;
      return;
    }

    const scale = trayScaleOf(layout, piece);
    drag(at && held, layout);
    canvas.style.transform = carry(home, home, at ? 1 : scale);
    if (at && !from) moveFrom(carry(at, home, scale), LIFT);
    else if (!at && from) moveFrom(carry(home, from), HOMING);
  };

  /** Puts the piece where it is dragged to, or else at home, and dims it if it cannot be played. */
  function drag(held: Held | null | undefined, layout: Layout): void {
    const home = centreOf(layout.slots[index]!);
    wasAt = held?.drag?.centre;
    carrier.style.transform = carry(home, wasAt ?? home);
    const isDim = drawn?.colorId === STONE || (wasAt && held!.ghost?.isLegal === false);
    const opacity = isDim ? DIM : SOLID;
    if (carrier.style.opacity !== opacity) carrier.style.opacity = opacity;
  }
  return { canvas, draw, drag };
}

/** The three pieces, in the tray or in the hand. */
export function createTray(parent: Element): Tray {
  // The tray's background fades out towards the board, where a finger may be holding a piece on the bottom row.
  const well = addLayer(
    parent,
    'div',
    'rounded-2xl bg-linear-to-b from-transparent from-12% to-white/7',
  );
  const slots = [0, 1, 2].map((index) => createSlot(parent, index));
  return {
    canvases: slots.map(({ canvas }) => canvas),
    draw(hand, layout, paint) {
      placeLayer(well, layout.tray);
      well.style.opacity = hand.scene.isPlayable ? '1' : '0';
      for (const { draw } of slots) draw(hand, layout, paint);
    },
    drag: (held, layout) => slots[held.slot]!.drag(held, layout),
  };
}
