import type { Hand, Held } from './hand.ts';
import { boardRect, contains, liftOf, type Layout, type Point } from './layout.ts';
import { bindPointer } from './pointer.ts';
import { aim, snap } from './snap.ts';

/** A press that travels less than this many pixels is a tap. */
const TAP_SLOP = 8;
/**
 * A finger that holds a piece over the bottom row is itself over the tray's top edge, so the
 * tray begins to cancel only this many cells further down.
 */
const FINGER_REACH = 1.15;

interface Press {
  from: Point;
  isFinger: boolean;
  hasMoved: boolean;
  wasChosen: boolean;
}

/** Drag and drop, and tap-then-tap. Returns the undo. */
export function bindDrag(
  canvas: HTMLCanvasElement,
  hand: Hand,
  layoutOf: () => Layout,
): () => void {
  let press: Press | undefined;

  function follow(
    at: Point,
    { piece, drag }: Pick<Held, 'piece' | 'drag'>,
  ): Pick<Held, 'ghost' | 'drag'> {
    const layout = layoutOf();
    const isFinger = press?.isFinger ?? false;
    const centre = { x: at.x, y: at.y - liftOf(layout, piece, isFinger) };
    const isTrayBelow = layout.slots[0]!.y > layout.y;
    const reach = isFinger && isTrayBelow ? FINGER_REACH * layout.cell : 0;
    const isOverTray = layout.slots.some((slot) => contains(slot, { x: at.x, y: at.y - reach }));
    const ghost =
      press?.hasMoved && !isOverTray ? snap(layout, hand.scene.grid, piece, centre) : null;
    return { ghost, drag: { centre, since: drag?.since ?? performance.now() } };
  }

  function aimAt(at: Point): void {
    const layout = layoutOf();
    if (!hand.held) return;
    const isOnBoard = contains(boardRect(layout), at);
    hand.update({ ghost: isOnBoard ? aim(layout, hand.scene.grid, hand.held.piece, at) : null });
  }

  function move(at: Point): void {
    if (!press || !hand.held) return;
    press.hasMoved ||= Math.hypot(at.x - press.from.x, at.y - press.from.y) > TAP_SLOP;
    if (hand.held.drag) hand.update(follow(at, hand.held));
    else aimAt(at);
  }

  return bindPointer(canvas, {
    down(at, isFinger) {
      const slot = layoutOf().slots.findIndex((rect) => contains(rect, at));
      press = { from: at, isFinger, hasMoved: false, wasChosen: hand.held?.slot === slot };
      if (!hand.pick(slot, (piece) => follow(at, { piece }))) aimAt(at);
    },
    move,
    up(at) {
      move(at);
      if (!press || !hand.held?.drag || press.hasMoved) hand.drop();
      else if (press.wasChosen) hand.release();
      else hand.update({ drag: undefined, ghost: null });
      press = undefined;
    },
    cancel() {
      press = undefined;
      hand.release();
    },
    hover(at) {
      const layout = layoutOf();
      const slot = layout.slots.findIndex((rect) => contains(rect, at));
      canvas.style.cursor = hand.scene.isPlayable && hand.scene.tray[slot] ? 'grab' : '';
      aimAt(at);
    },
  });
}
