import { drawBoard } from './board.ts';
import { looksOf, type Aim, type CellLook } from './cells.ts';
import { bindDrag } from './drag.ts';
import type { Effects } from './effects/effects.ts';
import { createGhost } from './ghost.ts';
import { Hand, type HandListener } from './hand.ts';
import { bindKeys } from './keys.ts';
import { addLayer } from './layers.ts';
import { computeLayout } from './layout.ts';
import { readPalette } from './palette.ts';
import type { Scene } from './scene.ts';
import { Sprites } from './sprites.ts';
import { createSurface, type Pen } from './surface.ts';
import { createTray } from './tray.ts';

export type ViewListener = Omit<HandListener, 'landed' | 'changed'>;

export interface View {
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
 * Runs a game's board on a canvas, which takes all the input, with the tray and effects in layers over it. Input
 * handlers only update state, and each frame draws what has changed.
 */
export function createView(canvas: HTMLCanvasElement, first: Scene, listener: ViewListener): View {
  const stage = addLayer(
    canvas.parentElement!.parentElement!,
    'div',
    'pointer-events-none inset-0',
  );
  stage.ariaHidden = 'true';
  const drawGhost = createGhost(stage);
  const tray = createTray(stage);
  let layout = computeLayout({ width: 0, height: 0, ratio: 1 });
  let sprites: Sprites;
  let shown: CellLook[] = [];
  /** What the hand held, and where, in the last frame. It is reset when anything else changes, to force a full draw. */
  let drawn: { grip: string; spot: string } | undefined;
  let effects: Effects | undefined;

  const hand = new Hand(first, {
    ...listener,
    changed: () => surface.redraw(),
    // Save and render the move only after the browser has painted the frame in which the piece lands.
    landed: () => requestAnimationFrame(() => setTimeout(settle)),
  });
  const settle = (): void => hand.settle();

  /** Redraws as little as it can: most frames of a drag move only the piece, or only the piece and its ghost. */
  function draw(pen: Pen): void {
    const { held } = hand;
    const grip = [held?.slot, held?.drag !== undefined, hand.landed !== null].join();
    const spot = [held?.ghost?.row, held?.ghost?.col].join();
    if (grip !== drawn?.grip) {
      tray.draw(hand, layout, sprites);
      effects?.draw(hand, layout, sprites);
    } else if (held) tray.drawHeld(hand, layout, sprites);

    if (grip !== drawn?.grip || spot !== drawn.spot) {
      const aim = aimOf(hand);
      const looks = looksOf(hand.scene, aim);
      drawBoard(pen, sprites, looks, shown);
      drawGhost(sprites, aim);
      shown = looks;
    }
    drawn = { grip, spot };
  }

  const surface = createSurface(canvas, draw, (size) => {
    layout = computeLayout(size, hasGame(hand.scene));
    sprites = new Sprites(layout, size.ratio, readPalette(canvas));
    shown = [];
    drawn = undefined;
  });

  const life = new AbortController();
  const { signal } = life;
  // Finish a landed piece's move before any other input, and before the page is hidden or closed.
  for (const type of ['pointerdown', 'keydown', 'visibilitychange', 'pagehide'])
    addEventListener(type, settle, { capture: true, signal });
  const undo = [bindDrag(canvas, hand, () => layout), bindKeys(canvas, hand), surface.destroy];

  // Effects only decorate a move, so the board does not wait for them.
  import('./effects/effects.ts')
    .then(({ createEffects }) => {
      if (signal.aborted) return;
      effects = createEffects(stage, signal);
      drawn = undefined;
      surface.redraw();
    })
    .catch(console.warn);

  return {
    show(scene) {
      const before = hand.scene;
      hand.show(scene);
      drawn = undefined;
      if (scene.placement !== before.placement) effects?.play(before, scene);
      if (hasGame(scene) === hasGame(before)) surface.redraw();
      else surface.wipe();
    },
    destroy() {
      hand.landed = null;
      life.abort();
      stage.remove();
      undo.forEach((unbind) => unbind());
    },
  };
}
