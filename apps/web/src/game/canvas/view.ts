import { claimFrame, inTurn } from '../../platform/inTurn.ts';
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

export interface ViewListener extends Omit<HandListener, 'landed' | 'changed'> {
  /** The board has begun to show a new move. */
  showed(scene: Scene): void;
}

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
    landed: () => inTurn(settle, true),
    picked(held) {
      // The touch has a frame to itself. A lift's first frame would show the piece still in the tray anyway.
      claimFrame();
      inTurn(draw, true);
      listener.picked(held);
    },
  });
  let shown = first;

  /** A move takes three frames: in one its piece lands, in the next it is saved and rendered, and then it is drawn. */
  function settle(): void {
    if (hand.settle()) drawSoon();
  }

  /** Does as little as it can: most frames of a drag change one transform, and nothing else. */
  function draw(): void {
    if (!setting) return;
    const { held, landed, scene } = hand;
    const aim = aimOf(hand) ?? null;
    const grip = [held?.slot, !held?.drag, !landed].join();
    const spot = [aim?.piece.id, aim?.ghost.row, aim?.ghost.col, !landed].join();
    if (spot !== drawn?.spot)
      paint({ board: drawn ? undefined : { grid: scene.grid, marks: scene.marks }, aim });
    if (grip !== drawn?.grip) {
      if (drawn) claimFrame();
      tray.draw(hand, layout, paint);
      effects?.draw(hand, layout, setting);
    } else if (held) tray.drag(held, layout);
    drawn = { grip, spot };
    if (scene.placement && scene.placement !== shown.placement) {
      effects?.play(shown, scene);
      listener.showed(scene);
    }
    shown = scene;
  }

  function drawAll(): void {
    drawn = undefined;
    draw();
  }

  function drawSoon(): void {
    drawn = undefined;
    claimFrame();
    inTurn(draw, true);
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
      if (hasGame(scene) !== hasGame(before)) measure();
      // A board that is only watched may change in every frame, as under a replay's slider, and would never get a turn.
      else if (scene.isPlayable) drawSoon();
      else drawAll();
    },
    destroy() {
      hand.landed = null;
      setting = undefined;
      life.abort();
      for (const element of [canvas, stage]) element.remove();
      undo.forEach((unbind) => unbind());
    },
  };
}
