import { BOARD_SIZE, fleetCells, SHAPES, type Fleet, type Ship } from '@blokaz/engine';
import { boardRect, contains, pieceCentre, type Point } from './layout.ts';
import { bindPointer } from './pointer.ts';
import { gridOf, SHIP_COLORS, type Sea, type SeaView } from './sea.ts';
import { aim, snap } from './snap.ts';

/** A press that travels less than this many pixels is a tap. */
const TAP_SLOP = 8;

export const seaOf = (ships: Fleet, lifted?: number): Sea => ({
  ships,
  lifted,
  hits: [],
  misses: [],
});

/** Lets a ship be dragged, or tapped to take the next shape that fits there. Returns a function that unbinds it. */
export function bindFleetDrag(
  canvas: HTMLCanvasElement,
  view: SeaView,
  fleetOf: () => Fleet,
  onChange: (fleet: Fleet) => void,
): () => void {
  let press: { index: number; from: Point; hasMoved: boolean } | undefined;

  function centreAt(at: Point): Point {
    const { index, from } = press!;
    const { shape, row, col } = fleetOf()[index]!;
    const home = pieceCentre(view.field, SHAPES[shape]!, row, col);
    return { x: home.x + at.x - from.x, y: home.y + at.y - from.y };
  }

  function dropped(at: Point): Ship | undefined {
    const { shape } = fleetOf()[press!.index]!;
    const ghost = snap(
      view.field,
      gridOf(seaOf(fleetOf(), press!.index)),
      SHAPES[shape]!,
      centreAt(at),
    );
    return ghost?.isLegal ? { shape, row: ghost.row, col: ghost.col } : undefined;
  }

  function reshaped(at: Point): Ship | undefined {
    const { shape } = fleetOf()[press!.index]!;
    const grid = gridOf(seaOf(fleetOf(), press!.index));
    for (const next of [...SHAPES.slice(shape + 1), ...SHAPES.slice(0, shape)]) {
      const { isLegal, row, col } = aim(view.field, grid, next, at);
      if (next.cellCount === SHAPES[shape]!.cellCount && isLegal)
        return { shape: next.index, row, col };
    }
  }

  function release(): void {
    press = undefined;
    view.show(seaOf(fleetOf()));
  }

  return bindPointer(canvas, {
    down(at) {
      const { x, y, cell } = view.field;
      const under = Math.floor((at.y - y) / cell) * BOARD_SIZE + Math.floor((at.x - x) / cell);
      const index = fleetOf().findIndex((ship) => fleetCells([ship]).includes(under));
      if (index >= 0 && contains(boardRect(view.field), at))
        press = { index, from: at, hasMoved: false };
    },
    move(at) {
      if (!press) return;
      press.hasMoved ||= Math.hypot(at.x - press.from.x, at.y - press.from.y) > TAP_SLOP;
      const piece = SHAPES[fleetOf()[press.index]!.shape]!;
      const centre = centreAt(at);
      const spot = dropped(at);
      const colorId = SHIP_COLORS[press.index];
      view.show(seaOf(fleetOf(), press.index), (pen, sprites) => {
        pen.globalAlpha = 0.35;
        if (spot)
          sprites.piece(pen, piece, pieceCentre(view.field, piece, spot.row, spot.col), colorId);
        pen.globalAlpha = 1;
        sprites.piece(pen, piece, centre, colorId);
      });
    },
    up(at) {
      const ship = press && (press.hasMoved ? dropped(at) : reshaped(at));
      const fleet = ship && (fleetOf().with(press!.index, ship) as unknown as Fleet);
      release();
      if (fleet) onChange(fleet);
    },
    cancel: release,
  });
}
