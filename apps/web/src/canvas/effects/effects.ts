import { isCalm } from '../easing.ts';
import type { Hand } from '../hand.ts';
import { addLayer, openLayer, placeLayer } from '../layers.ts';
import { boardRect, type Layout } from '../layout.ts';
import type { Scene } from '../scene.ts';
import type { Sprites } from '../sprites.ts';
import type { Pen } from '../surface.ts';
import { createFlashLimit } from './flashes.ts';
import { createGuide } from './guide.ts';
import { hasEmptied, praiseOf } from './praise.ts';
import { confetti, rainbow, sparksOf, type Spark } from './sparks.ts';
import { createWords } from './words.ts';

/** What decorates a game. None of it changes the game or holds up input. */
export interface Effects {
  /** Starts the effects of the move from one scene to the next. */
  play(before: Scene, after: Scene): void;
  /** Returns whether it wants another frame. */
  draw(hand: Hand, layout: Layout, sprites: Sprites): boolean;
}

/** How many cells past the board sparks are drawn. */
const SPILL = 0.5;
/** The streak at which the board's glow is brightest. */
const HOTTEST = 5;

export function createEffects(stage: HTMLElement): Effects {
  const glow = addLayer(
    stage,
    'div',
    'streak-glow opacity-0 transition-opacity duration-500 will-change-[opacity]',
  );
  const canvas = addLayer(stage, 'canvas', '');
  const board = addLayer(stage, 'div', 'contain-layout contain-size');
  const say = createWords(board);
  const guide = createGuide(stage);
  const mayFlash = createFlashLimit();
  let sparks: { spark: Spark; since: number }[] = [];
  let opened: { sprites: Sprites; pen: Pen } | undefined;
  let isBlank = true;

  function open(layout: Layout, sprites: Sprites): Pen {
    if (opened?.sprites === sprites) return opened.pen;
    const rect = boardRect(layout);
    for (const layer of [glow, board]) {
      placeLayer(layer, rect);
      layer.style.fontSize = `${layout.cell}px`;
    }
    const spill = Math.round(SPILL * layout.cell);
    const [x, y, side] = [rect.x - spill, rect.y - spill, rect.width + 2 * spill];
    const pen = openLayer(canvas, { x, y, width: side, height: side }, sprites.ratio);
    pen.transform(layout.cell, 0, 0, layout.cell, layout.x, layout.y);
    opened = { sprites, pen };
    return pen;
  }

  return {
    play(before, after) {
      const { placement } = after;
      // What is left of another game's effects has no place on this board.
      if (!placement) return void (sparks = []);
      const since = performance.now();
      const praise = praiseOf(before, after);
      say(placement, praise);
      if (isCalm()) return;
      const added = [
        ...sparksOf(placement, before.marks, mayFlash(since)),
        ...(hasEmptied(after) ? rainbow(placement) : []),
        ...(praise?.isFeast ? confetti() : []),
      ];
      sparks.push(...added.map((spark) => ({ spark, since })));
    },
    draw(hand, layout, sprites) {
      const pen = open(layout, sprites);
      const { streak } = hand.scene;
      glow.style.opacity = `${streak > 1 ? Math.min(1, (2 + streak) / (2 + HOTTEST)) : 0}`;
      guide(hand, layout, sprites);

      const now = performance.now();
      sparks = sparks.filter(({ spark, since }) => now - since < spark.to);
      if (!isBlank) pen.clearRect(-1, -1, 11, 11);
      for (const { spark, since } of sparks) {
        const progress = (now - since - spark.from) / (spark.to - spark.from);
        pen.globalAlpha = 1;
        if (progress >= 0) spark.draw(pen, progress, sprites);
      }
      isBlank = sparks.length === 0;
      return !isBlank;
    },
  };
}
