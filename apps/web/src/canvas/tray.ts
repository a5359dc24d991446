import type { ShapeDefinition } from '@blokaz/engine';
import { isCalm, SPRING } from './easing.ts';
import type { Hand } from './hand.ts';
import { addLayer, boxOf, offset, openLayer, placeLayer } from './layers.ts';
import { centreOf, trayScaleOf, type Layout } from './layout.ts';
import { STONE } from './palette.ts';
import type { Sprites } from './sprites.ts';

const LIFT: KeyframeAnimationOptions = { duration: 90, easing: 'ease-out' };
const HOMING: KeyframeAnimationOptions = { duration: 240, easing: SPRING };
const DEAL: KeyframeAnimationOptions = { duration: 260, easing: SPRING, fill: 'backwards' };
const DEAL_GAP_MS = 55;

type DrawTray = (hand: Hand, layout: Layout, sprites: Sprites) => void;

/** One slot. Its piece is drawn once, at the board's scale, and from then on is only transformed. */
function createSlot(parent: Element, slot: number): DrawTray {
  const ring = addLayer(
    parent,
    'div',
    'rounded-2xl border-2 border-white/70 bg-white/8 opacity-0 will-change-[opacity]',
  );
  const canvas = addLayer(parent, 'canvas', 'opacity-0 will-change-[translate,opacity]');
  const { style } = canvas;
  let drawn: { piece: ShapeDefinition; colorId: number; sprites: Sprites } | undefined;
  let wasThere = true;
  let wasDragged = false;
  let motion: Animation | undefined;

  function move(from: Keyframe, options: KeyframeAnimationOptions): void {
    motion?.cancel();
    if (!isCalm()) motion = canvas.animate([{ ...from, offset: 0 }], options);
  }

  return ({ scene, held, landed }, layout, sprites) => {
    const piece = landed?.slot === slot ? null : scene.tray[slot];
    const drag = held?.slot === slot ? held.drag : undefined;
    const isChosen = (held ? held.slot : scene.hint?.pieceIndex) === slot;
    ring.style.opacity = piece && isChosen && !drag ? '1' : '0';
    if (!piece) {
      style.opacity = '0';
      wasThere = wasDragged = false;
      return;
    }

    const home = centreOf(layout.slots[slot]!);
    const scale = trayScaleOf(layout, piece);
    const colorId = scene.fits[slot] ? piece.colorId : STONE;
    const isNew = !wasThere || (drawn !== undefined && drawn.piece !== piece);
    if (drawn?.piece !== piece || drawn.colorId !== colorId || drawn.sprites !== sprites) {
      if (drawn?.sprites !== sprites) placeLayer(ring, layout.slots[slot]!);
      sprites.piece(
        openLayer(canvas, boxOf(sprites, piece, home), sprites.ratio),
        piece,
        home,
        colorId,
      );
      drawn = { piece, colorId, sprites };
    }

    if (drag && !wasDragged) {
      const [x, y] = [(home.x - drag.centre.x) / scale, (home.y - drag.centre.y) / scale];
      move({ scale, transform: `translate(${x}px, ${y}px)` }, LIFT);
    } else if (!drag && isNew) move({ scale: 0 }, { ...DEAL, delay: slot * DEAL_GAP_MS });
    else if (!drag && wasDragged) move({ scale: 1, translate: style.translate }, HOMING);
    style.translate = offset(home, drag?.centre ?? home);
    style.scale = `${drag ? 1 : scale}`;
    style.zIndex = drag ? '2' : '1';
    style.opacity = colorId === STONE || (drag && held!.ghost?.isLegal === false) ? '0.6' : '1';
    wasThere = true;
    wasDragged = drag !== undefined;
  };
}

/** The three pieces, in the tray or in the hand. */
export function createTray(parent: Element): DrawTray {
  const well = addLayer(parent, 'div', 'rounded-2xl bg-white/4');
  const slots = [0, 1, 2].map((slot) => createSlot(parent, slot));
  let placedBy: Layout | undefined;
  return (hand, layout, sprites) => {
    if (placedBy !== layout) placeLayer(well, (placedBy = layout).tray);
    well.style.visibility = hand.scene.isPlayable ? '' : 'hidden';
    for (const draw of slots) draw(hand, layout, sprites);
  };
}
