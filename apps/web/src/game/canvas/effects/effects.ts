import { inTurn } from '../../../platform/inTurn.ts';
import { isCalm } from '../easing.ts';
import type { Hand } from '../hand.ts';
import { addLayer, placeLayer } from '../layers.ts';
import { boardRect, type Layout } from '../layout.ts';
import type { Paint } from '../painter/connect.ts';
import { SPILL, type Order } from '../painter/orders.ts';
import type { Scene } from '../scene.ts';
import { Sprites } from '../sprites.ts';
import { createFlashLimit } from './flashes.ts';
import { createGuide } from './guide.ts';
import { hasEmptied, praiseOf } from './praise.ts';
import { createWords } from './words.ts';

/** Visual effects. They never change the game or delay input. */
export interface Effects {
  /** Starts the effects of the move from one scene to the next. */
  play(before: Scene, after: Scene): void;
  draw(hand: Hand, layout: Layout, setting: NonNullable<Order['setting']>): void;
}

/** The combo at which the board's glow is brightest. */
const HOTTEST = 5;

export function createEffects(
  stage: HTMLElement,
  sparks: HTMLCanvasElement,
  paint: Paint,
): Effects {
  const glow = addLayer(
    stage,
    'div',
    'streak-glow opacity-0 transition-opacity duration-500 will-change-[opacity]',
  );
  const board = addLayer(stage, 'div', 'contain-layout contain-size');
  const say = createWords(board);
  const guide = createGuide(stage);
  const mayFlash = createFlashLimit();
  let sprites: Sprites | undefined;
  let glowsFor = 0;

  function arrange(layout: Layout): void {
    const { x, y, cell } = layout;
    const rect = boardRect(layout);
    for (const layer of [glow, board]) {
      placeLayer(layer, rect);
      layer.style.fontSize = `${cell}px`;
    }
    const side = rect.width + 2 * SPILL * cell;
    placeLayer(sparks, { x: x - SPILL * cell, y: y - SPILL * cell, width: side, height: side });
  }

  return {
    play(before, after) {
      const { placement } = after;
      if (!placement) return;
      const praise = praiseOf(before, after);
      say(placement, praise);
      if (isCalm()) return;
      const mood = {
        mayFlash: mayFlash(performance.now()),
        isEmpty: hasEmptied(after),
        isFeast: praise?.isFeast ?? false,
      };
      paint({ burst: { placement, marks: before.marks, ...mood } });
    },
    draw(hand, layout, { size, palette }) {
      if (sprites?.field !== layout) {
        sprites = new Sprites(layout, size.ratio, palette);
        arrange(layout);
      }
      const { streak } = hand.scene;
      const opacity = streak > 1 ? Math.min(1, (2 + streak) / (2 + HOTTEST)) : 0;
      if (opacity !== glowsFor) inTurn(() => (glow.style.opacity = String(opacity)));
      glowsFor = opacity;
      guide(hand, layout, sprites);
    },
  };
}
