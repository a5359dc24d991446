// The web worker that paints every board, its pieces and its sparks, so that no painting delays the page's input.
import { drawBoard } from '../board.ts';
import { looksOf, type CellLook } from '../cells.ts';
import { Sprites } from '../sprites.ts';
import { SLOT_CELLS, type Canvases, type Order, type Post } from './orders.ts';

/** Sparks only decorate a move, so the board does not wait for their code. */
let sparkling: Promise<typeof import('./sparkler.ts') | void> | undefined;

function wipe(
  canvas: OffscreenCanvas,
  width: number,
  height: number,
  ratio: number,
): OffscreenCanvasRenderingContext2D {
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  const pen = canvas.getContext('2d')!;
  pen.scale(ratio, ratio);
  return pen;
}

function open({ slots, ...canvases }: Canvases): (order: Order) => void {
  sparkling ??= import('./sparkler.ts').catch(console.warn);
  const sparkler = sparkling.then((code) => code?.createSparkler(canvases.sparks));
  let pen: OffscreenCanvasRenderingContext2D;
  let sprites: Sprites;
  let scene: NonNullable<Order['board']>;
  let shown: CellLook[] = [];

  return ({ setting, board, aim, slot, burst }) => {
    if (setting) {
      const { size, field, palette } = setting;
      pen = wipe(canvases.board, size.width, size.height, size.ratio);
      sprites = new Sprites(field, size.ratio, palette);
      shown = [];
    }
    scene = board ?? scene;
    if (aim !== undefined) {
      const looks = looksOf(scene, aim ?? undefined);
      drawBoard(pen, sprites, looks, shown);
      shown = looks;
    }
    if (slot) {
      const side = SLOT_CELLS * sprites.field.cell;
      const own = wipe(slots[slot.index]!, side, side, sprites.ratio);
      if (slot.piece) sprites.piece(own, slot.piece, { x: side / 2, y: side / 2 }, slot.colorId);
    }
    if (burst) void sparkler.then((play) => play?.(burst, sprites));
  };
}

const boards = new Map<number, (order: Order) => void>();

addEventListener('message', ({ data: { id, canvases, orders } }: MessageEvent<Post>) => {
  if (canvases) boards.set(id, open(canvases));
  else if (orders) for (const order of orders) boards.get(id)?.(order);
  else boards.delete(id);
});
