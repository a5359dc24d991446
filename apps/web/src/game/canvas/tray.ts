import type { ShapeDefinition } from '@blokaz/engine';
import { isCalm, SPRING } from './easing.ts';
import type { Hand } from './hand.ts';
import { addLayer, boxOf, carry, openLayer, placeLayer } from './layers.ts';
import { centreOf, trayScaleOf, type Layout, type Point } from './layout.ts';
import { STONE } from './palette.ts';
import type { Sprites } from './sprites.ts';

const LIFT: KeyframeAnimationOptions = { duration: 90, easing: 'ease-out' };
const HOMING: KeyframeAnimationOptions = { duration: 240, easing: SPRING };
const DEAL: KeyframeAnimationOptions = { duration: 260, easing: SPRING, fill: 'backwards' };
const DEAL_GAP_MS = 55;

export type Draw = (hand: Hand, layout: Layout, sprites: Sprites) => void;

/** One slot. Its piece is drawn once, at the board's scale, and from then on is only transformed. */
function createSlot(parent: Element, slot: number): Draw {
  const ring = addLayer(parent, 'div', 'rounded-2xl border-2 border-white/70 bg-white/8 opacity-0');
  const carrier = addLayer(parent, 'div', 'opacity-0 will-change-[transform,opacity]');
  const canvas = addLayer(carrier, 'canvas', 'will-change-transform');
  let drawn: { piece: ShapeDefinition; colorId: number; sprites: Sprites } | undefined;
  let wasThere = true;
  let wasAt: Point | undefined;
  let motion: Animation | undefined;

  function moveFrom(transform: string, options: KeyframeAnimationOptions): void {
    motion?.cancel();
    if (!isCalm())
      motion = canvas.animate({ transform: [transform, canvas.style.transform] }, options);
  }

  return ({ scene, held, landed }, layout, sprites) => {
    const piece = landed?.slot === slot ? null : scene.tray[slot];
    const at = held?.slot === slot ? held.drag?.centre : undefined;
    const isChosen = (held ? held.slot : scene.hint?.pieceIndex) === slot;
    const isDim = !scene.fits[slot] || (at && held!.ghost?.isLegal === false);
    ring.style.opacity = piece && isChosen && !at ? '1' : '0';
    carrier.style.opacity = piece ? (isDim ? '0.6' : '1') : '0';
    if (!piece) {
      wasThere = false;
      wasAt = undefined;
      return;
    }

    const home = centreOf(layout.slots[slot]!);
    const scale = trayScaleOf(layout, piece);
    const colorId = scene.fits[slot] ? piece.colorId : STONE;
    const isNew = !wasThere || (drawn !== undefined && drawn.piece !== piece);
    if (drawn?.piece !== piece || drawn.colorId !== colorId || drawn.sprites !== sprites) {
      placeLayer(ring, layout.slots[slot]!);
      sprites.piece(
        openLayer(canvas, boxOf(sprites, piece, home), sprites.ratio),
        piece,
        home,
        colorId,
      );
      drawn = { piece, colorId, sprites };
    }

    carrier.style.transform = carry(home, at ?? home);
    carrier.style.zIndex = at ? '2' : '1';
    canvas.style.transform = carry(home, home, at ? 1 : scale);
    if (at && !wasAt) moveFrom(carry(at, home, scale), LIFT);
    else if (!at && isNew) moveFrom(carry(home, home, 0), { ...DEAL, delay: slot * DEAL_GAP_MS });
    else if (!at && wasAt) moveFrom(carry(home, wasAt), HOMING);
    wasThere = true;
    wasAt = at;
  };
}

/** The three pieces, in the tray or in the hand. */
export function createTray(parent: Element): { draw: Draw; drawHeld: Draw } {
  // The tray's background fades out towards the board, where a finger may be holding a piece on the bottom row.
  const well = addLayer(
    parent,
    'div',
    'rounded-2xl bg-linear-to-b from-transparent from-12% to-white/7',
  );
  const slots = [0, 1, 2].map((slot) => createSlot(parent, slot));
  return {
    draw(hand, layout, sprites) {
      placeLayer(well, layout.tray);
      well.hidden = !hand.scene.isPlayable;
      for (const draw of slots) draw(hand, layout, sprites);
    },
    drawHeld: (hand, layout, sprites) => slots[hand.held!.slot]!(hand, layout, sprites),
  };
}
