import { bindDrag } from './drag.ts';
import type { Effect } from './effects.ts';
import { Hand, type HandListener } from './hand.ts';
import { bindKeys } from './keys.ts';
import { computeLayout, type Point, type Size } from './layout.ts';
import { drawDragged, drawTable } from './render.ts';
import type { Placement, Scene } from './scene.ts';
import { Sprites } from './sprites.ts';
import { createSurface, type Pen } from './surface.ts';

export type ViewListener = Omit<HandListener, 'returned' | 'changed'>;

export interface View {
  show(scene: Scene): void;
  destroy(): void;
}

const LIFT_MS = 90;
const HOMING_MS = 220;
const DEAL_MS = 260;

/** Before there is a game, the empty board has the canvas to itself. */
function hasGame({ isPlayable, tray, grid, placement }: Scene): boolean {
  return isPlayable || placement !== undefined || tray.some(Boolean) || grid.some(Boolean);
}

/** Runs a game's board and tray on a canvas. Input only records; one frame loop draws. */
export function createView(canvas: HTMLCanvasElement, first: Scene, listener: ViewListener): View {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let layout = computeLayout({ width: 0, height: 0, ratio: 1 });
  let sprites = new Sprites(layout, 1);
  let effects: { effect: Effect; since: number }[] = [];
  let homing: { slot: number; from: Point; since: number } | null = null;
  let dealtAt = -Infinity;
  // Effects only decorate a move, so the board does not wait for them.
  let effectsOf: ((placement: Placement) => Effect[]) | undefined;
  import('./effects.ts').then((loaded) => (effectsOf = loaded.effectsOf), console.warn);

  const hand = new Hand(first, {
    ...listener,
    changed: () => surface.redraw(),
    returned({ slot, drag }) {
      homing = { slot, from: drag!.centre, since: performance.now() };
    },
  });

  function draw(pen: Pen, now: number): boolean {
    let isMoving = false;
    const progressOf = (since: number, duration: number): number => {
      const progress = calm.matches ? 1 : Math.min(1, (now - since) / duration);
      isMoving ||= progress < 1;
      return progress;
    };
    if (homing && progressOf(homing.since, HOMING_MS) === 1) homing = null;
    effects = effects.filter(({ effect, since }) => progressOf(since, effect.duration) < 1);

    const frame = {
      scene: hand.scene,
      held: hand.held,
      layout,
      sprites,
      lift: progressOf(hand.held?.drag?.since ?? -Infinity, LIFT_MS),
      deal: progressOf(dealtAt, DEAL_MS),
      homing: homing && { ...homing, progress: progressOf(homing.since, HOMING_MS) },
    };
    drawTable(pen, frame);
    for (const { effect, since } of effects) {
      pen.save();
      effect.draw(pen, progressOf(since, effect.duration), layout, sprites);
      pen.restore();
    }
    drawDragged(pen, frame);
    return isMoving;
  }

  function arrange(size: Size): void {
    layout = computeLayout(size, hasGame(hand.scene));
    sprites = new Sprites(layout, size.ratio);
  }

  const surface = createSurface(canvas, draw, arrange);
  const undo = [bindDrag(canvas, hand, () => layout), bindKeys(canvas, hand), surface.destroy];

  return {
    show(scene) {
      const since = performance.now();
      const before = hand.scene;
      if (effectsOf && scene.placement && scene.placement !== before.placement) {
        effects.push(...effectsOf(scene.placement).map((effect) => ({ effect, since })));
      }
      if (scene.tray.every(Boolean) && !before.tray.every(Boolean)) dealtAt = since;
      hand.show(scene);
      if (hasGame(scene) !== hasGame(before)) arrange(surface.size);
      surface.redraw();
    },
    destroy: () => undo.forEach((unbind) => unbind()),
  };
}
