import type { Aim } from './cells.ts';
import { bindDrag } from './drag.ts';
import type { Effects } from './effects/effects.ts';
import { Hand, type HandListener } from './hand.ts';
import { bindKeys } from './keys.ts';
import { addLayer } from './layers.ts';
import { computeLayout } from './layout.ts';
import { connectPainter } from './painter/connect.ts';
import type { Order } from './painter/orders.ts';
import { readPalette } from './palette.ts';
import type { Scene } from './scene.ts';
import { createTray } from './tray.ts';
import { watchCanvas } from './watchCanvas.ts';

export type ViewListener = Omit<HandListener, 'landed' | 'changed'>;

export interface View {
  /** It takes all the input. */
  canvas: HTMLCanvasElement;
  show(scene: Scene): void;
  destroy(): void;
}

/** Before there is a game, the empty board has the canvas to itself. */
function hasGame({ isPlayable, tray, grid, placement }: Scene): boolean {
  return isPlayable || placement !== undefined || tray.some(Boolean) || grid.some(Boolean);
}

function aimOf({ held, landed, scene: { hint, tray } }: Hand): Aim | undefined {
  if (landed) return { ...landed, hasLanded: true };
  if (held) return held.ghost ? { piece: held.piece, ghost: held.ghost } : undefined;
  const piece = hint && tray[hint.pieceIndex];
  return piece ? { piece, ghost: { ...hint, isLegal: true } } : undefined;
}

/**
 * Runs a game's board on a new canvas in `holder`, with the tray and effects in layers over it. A worker paints them
 * all, so the page only moves layers, and tells the worker what has changed.
 */
export function createView(holder: HTMLElement, first: Scene, listener: ViewListener): View {
  const life = new AbortController();
  const { signal } = life;
  const canvas = addLayer(
    holder,
    'canvas',
    'pointer-events-auto size-full touch-none rounded-2xl object-contain object-top -outline-offset-2 select-none',
  );
  const stage = addLayer(holder.parentElement!, 'div', 'pointer-events-none inset-0');
  stage.ariaHidden = 'true';
  stage.dir = 'ltr';
  const tray = createTray(stage);
  const sparks = addLayer(stage, 'canvas', 'size-0');
  const paint = connectPainter({ board: canvas, sparks, slots: tray.canvases }, signal);
  let layout = computeLayout({ width: 0, height: 0, ratio: 1 });
  let setting: Order['setting'];
  /** What the hand held, and where, when it was last drawn. It is reset when anything else changes. */
  let drawn: { grip: string; spot: string } | undefined;
  let effects: Effects | undefined;

  const hand = new Hand(first, {
    ...listener,
    changed: draw,
    // Save and render the move only after the browser has painted the frame in which the piece lands.
    landed: () => requestAnimationFrame(() => setTimeout(settle)),
  });
  const settle = (): void => hand.settle();

  /** Does as little as it can: most frames of a drag change one transform, and nothing else. */
  function draw(): void {
    if (!setting) return;
    const { held, scene } = hand;
    const grip = [held?.slot, held?.drag !== undefined, hand.landed !== null].join();
    const spot = [held?.ghost?.row, held?.ghost?.col].join();
    if (grip !== drawn?.grip || spot !== drawn.spot)
      paint({
        board: drawn ? undefined : { grid: scene.grid, marks: scene.marks },
        aim: aimOf(hand) ?? null,
      });
    if (grip !== drawn?.grip) {
      tray.draw(hand, layout, paint);
      effects?.draw(hand, layout, setting);
    } else if (held) tray.drawHeld(hand, layout, paint);
    drawn = { grip, spot };
  }

  function drawAll(): void {
    drawn = undefined;
    draw();
  }

  const measure = watchCanvas(
    canvas,
    (size) => {
      layout = computeLayout(size, hasGame(hand.scene));
      setting = { size, field: layout, palette: readPalette(canvas) };
      paint({ setting });
      drawAll();
    },
    signal,
  );

  // Finish a landed piece's move before any other input, and before the page is hidden or closed.
  for (const type of ['pointerdown', 'keydown', 'visibilitychange', 'pagehide'])
    addEventListener(type, settle, { capture: true, signal });
  const undo = [bindDrag(canvas, hand, () => layout), bindKeys(canvas, hand)];

  // Effects only decorate a move, so the board does not wait for them.
  import('./effects/effects.ts')
    .then(({ createEffects }) => {
      if (signal.aborted) return;
      effects = createEffects(stage, sparks, paint);
      drawAll();
    })
    .catch(console.warn);

  return {
    canvas,
    show(scene) {
      const before = hand.scene;
      hand.show(scene);
      if (hasGame(scene) === hasGame(before)) drawAll();
      else measure();
      if (setting && scene.placement !== before.placement) effects?.play(before, scene);
    },
    destroy() {
      hand.landed = null;
      life.abort();
      for (const element of [canvas, stage]) element.remove();
      undo.forEach((unbind) => unbind());
    },
  };
}
