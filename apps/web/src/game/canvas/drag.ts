import type { ShapeDefinition } from '@blokaz/engine';
import type { Hand, Held } from './hand.ts';
import { boardRect, contains, isOverTray, liftOf, type Layout, type Point } from './layout.ts';
import { bindPointer } from './pointer.ts';
import { aim, snap } from './snap.ts';

/** A pointer that travels less than this many pixels has only wobbled. */
const WOBBLE = 24;

const hasTravelled = (from: Point, to: Point): boolean =>
  Math.hypot(to.x - from.x, to.y - from.y) > WOBBLE;

interface Press {
  from: Point;
  isFinger: boolean;
  hasMoved: boolean;
  wasChosen: boolean;
}

/** Binds dragging a piece, and tapping a piece and then a cell. Returns a function that unbinds them. */
export function bindDrag(
  canvas: HTMLCanvasElement,
  hand: Hand,
  layoutOf: () => Layout,
): () => void {
  let press: Press | undefined;
  /** Where the mouse was when the keyboard took over. The mouse takes over again only once it moves away from there. */
  let restsAt: Point | undefined;

  function follow(at: Point, piece: ShapeDefinition): Pick<Held, 'ghost' | 'drag'> {
    const layout = layoutOf();
    const isFinger = press?.isFinger ?? false;
    const centre = { x: at.x, y: at.y - liftOf(layout, piece, isFinger) };
    const isAiming = press?.hasMoved && !isOverTray(layout, at);
    const ghost = isAiming ? snap(layout, hand.scene.grid, piece, centre) : null;
    return { ghost, drag: { centre } };
  }

  function aimAt(at: Point): void {
    const layout = layoutOf();
    if (!hand.held) return;
    const isOnBoard = contains(boardRect(layout), at);
    const ghost = isOnBoard ? aim(layout, hand.scene.grid, hand.held.piece, at) : null;
    hand.update({ ghost, isSteered: false });
  }

  function move(at: Point): void {
    if (!press || !hand.held) return;
    press.hasMoved ||= hasTravelled(press.from, at);
    if (hand.held.drag) hand.update(follow(at, hand.held.piece));
    else aimAt(at);
  }

  return bindPointer(canvas, {
    down(at, isFinger) {
      const slot = layoutOf().slots.findIndex((rect) => contains(rect, at));
      press = { from: at, isFinger, hasMoved: false, wasChosen: hand.held?.slot === slot };
      if (!hand.pick(slot, (piece) => follow(at, piece))) aimAt(at);
    },
    move,
    away: () => hand.release(),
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
      if (hand.held?.isSteered && !hasTravelled((restsAt ??= at), at)) return;
      restsAt = undefined;
      aimAt(at);
    },
  });
}
