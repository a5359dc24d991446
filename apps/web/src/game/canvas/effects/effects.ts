import { isCalm } from '../easing.ts';
import { addLayer, placeLayer } from '../layers.ts';
import { boardRect, type Layout } from '../layout.ts';
import type { Scene } from '../scene.ts';
import type { Sprites } from '../sprites.ts';
import type { Draw } from '../tray.ts';
import { createFlashLimit } from './flashes.ts';
import { createGuide } from './guide.ts';
import type { Order } from './painter.ts';
import { hasEmptied, praiseOf } from './praise.ts';
import { createWords } from './words.ts';

/** Visual effects. They never change the game or delay input. */
export interface Effects {
  /** Starts the effects of the move from one scene to the next. */
  play(before: Scene, after: Scene): void;
  draw: Draw;
}

/** How many cells past the board sparks are drawn. */
const SPILL = 0.5;
/** The combo at which the board's glow is brightest. */
const HOTTEST = 5;

function startPainter(layer: HTMLCanvasElement, signal: AbortSignal): (order: Order) => void {
  const painter = new Worker(new URL('./painter.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => painter.terminate());
  const canvas = layer.transferControlToOffscreen();
  painter.postMessage({ canvas } satisfies Order, [canvas]);
  return (order) => painter.postMessage(order);
}

export function createEffects(stage: HTMLElement, signal: AbortSignal): Effects {
  const glow = addLayer(
    stage,
    'div',
    'streak-glow opacity-0 transition-opacity duration-500 will-change-[opacity]',
  );
  const canvas = addLayer(stage, 'canvas', '');
  const board = addLayer(stage, 'div', 'contain-layout contain-size');
  const paint = startPainter(canvas, signal);
  const say = createWords(board);
  const guide = createGuide(stage);
  const mayFlash = createFlashLimit();
  let arrangedFor: Sprites | undefined;

  function arrange(layout: Layout, { ratio, palette }: Sprites): void {
    const { x, y, cell } = layout;
    const rect = boardRect(layout);
    for (const layer of [glow, board]) {
      placeLayer(layer, rect);
      layer.style.fontSize = `${cell}px`;
    }
    const side = rect.width + 2 * SPILL * cell;
    placeLayer(canvas, { x: x - SPILL * cell, y: y - SPILL * cell, width: side, height: side });
    paint({ cell, ratio, spill: SPILL, palette });
  }

  return {
    play(before, after) {
      const { placement } = after;
      if (!placement) return;
      const praise = praiseOf(before, after);
      say(placement, praise);
      if (isCalm()) return;
      const isEmpty = hasEmptied(after);
      const isFeast = praise?.isFeast ?? false;
      paint({
        placement,
        marks: before.marks,
        mayFlash: mayFlash(performance.now()),
        isEmpty,
        isFeast,
      });
    },
    draw(hand, layout, sprites) {
      if (arrangedFor !== sprites) arrange(layout, (arrangedFor = sprites));
      const { streak } = hand.scene;
      glow.style.opacity = `${streak > 1 ? Math.min(1, (2 + streak) / (2 + HOTTEST)) : 0}`;
      guide(hand, layout, sprites);
    },
  };
}
