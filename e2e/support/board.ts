import { createGrid, SHAPES, type Move, type ShapeDefinition } from '@blokaz/engine';
import { expect, type FrameLocator, type Page } from '@playwright/test';
import {
  centreOf,
  computeLayout,
  liftOf,
  pieceCentre,
  type Point,
} from '../../apps/web/src/game/canvas/layout.ts';
import { namePiece } from '../../apps/web/src/game/play/speech.ts';
import { legalMoves, planTray } from '../../packages/engine/test/bots.ts';

const BY_NAME = new Map(
  SHAPES.map((piece) => [
    // Only a build fills a message's placeholders.
    namePiece(piece).replace(/\{(\w+)\}/g, (_, side) => piece[side]),
    piece,
  ]),
);

/** Where the pointer starts and ends for a move. Rows and columns may be fractions. */
export function pathOn(
  layout,
  { pieceIndex, row, col }: Move,
  piece: ShapeDefinition,
  isFinger = false,
) {
  const to = pieceCentre(layout, piece, row, col);
  return {
    from: centreOf(layout.slots[pieceIndex]!),
    to: { x: to.x, y: to.y + liftOf(layout, piece, isFinger) },
  };
}

/** Plays with a mouse or a finger, and knows only what a screen reader is told. */
export class Board {
  readonly page: Page;
  readonly root: Page | FrameLocator;
  #touch?: ReturnType<ReturnType<Page['context']>['newCDPSession']>;

  constructor(page: Page, root: Page | FrameLocator = page) {
    this.page = page;
    this.root = root;
  }

  get canvas() {
    return this.root.getByRole('application').locator('canvas');
  }

  get voice() {
    return this.root.locator('[role=application] + p');
  }

  async read() {
    const [said, ...rows] = await this.voice.evaluate((voice) =>
      [voice, ...voice.nextElementSibling!.children].map((node) => node.textContent!),
    );
    const grid = createGrid();
    rows.forEach((text, row) =>
      text
        .split(/[:.]/)[1]!
        .match(/\d/g)
        ?.forEach((col) => (grid[row * 9 + Number(col) - 1] = 1)),
    );
    const tray: (ShapeDefinition | null)[] = [null, null, null];
    for (const [, slot, name] of said!.matchAll(/([123]): (.*?)(?:, fits nowhere)?\./g))
      tray[Number(slot) - 1] = BY_NAME.get(name!)!;
    return {
      grid,
      tray,
      score: Number(/Score (\d+)/.exec(said!)?.[1]),
      isOver: said!.includes('Game over'),
    };
  }

  /** Waits until there are pieces to play, or the game is over. */
  async dealt() {
    await expect(this.voice).toContainText(/Tray\. |Game over/);
    return this.read();
  }

  /** The layout, in the page's own coordinates. */
  async layout() {
    const box = (await this.canvas.boundingBox())!;
    const layout = computeLayout(
      await this.canvas.evaluate((canvas) => ({
        width: canvas.clientWidth,
        height: canvas.clientHeight,
        ratio: devicePixelRatio,
      })),
    );
    const moved = <T extends Point>(at: T) => ({ ...at, x: at.x + box.x, y: at.y + box.y });
    return { ...moved(layout), slots: layout.slots.map(moved) };
  }

  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...points: Point[]) {
    this.#touch ??= this.page.context().newCDPSession(this.page);
    await (
      await this.#touch
    ).send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((at, id) => ({ ...at, id })),
    });
  }

  /** Holds a piece over a spot with a finger, and does not let go. */
  async hold(move: Move, piece: ShapeDefinition) {
    const { from, to } = pathOn(await this.layout(), move, piece, true);
    await this.touch('touchStart', from);
    await this.touch('touchMove', { x: from.x, y: from.y - 40 });
    await this.touch('touchMove', to);
    return to;
  }

  async drag(move: Move, piece: ShapeDefinition) {
    const { from, to } = pathOn(await this.layout(), move, piece);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /**
   * Makes up to `count` moves, well enough to outlast a hard deal, since deals differ from run to
   * run. With no count, plays badly to the end, which comes within some thirty.
   */
  async play(count = Infinity) {
    // The game before may still be on screen.
    await expect(this.root.getByRole('heading', { name: /^Game over/ })).toBeHidden();
    for (let made = 0; made < count; made++) {
      const { grid, tray, score, isOver } = await this.dealt();
      if (isOver) break;
      const legal = legalMoves(grid, tray);
      const move =
        count < Infinity ? planTray(grid, tray, 100)[0]! : legal[Math.floor(legal.length * 0.4)]!;
      await this.drag(move, tray[move.pieceIndex]!);
      await expect
        .poll(async () => (await this.read()).score, { intervals: [20] })
        .toBeGreaterThan(score);
    }
    return this.read();
  }

  /** Plays until this score is beaten. No count of moves is sure to do that on every deal. */
  async playPast(score: number) {
    let state = await this.play(1);
    while (state.score <= score) state = await this.play(1);
    return state;
  }

  async endGame() {
    await this.root.getByRole('button', { name: 'End game' }).click();
    await this.root.getByRole('dialog').getByRole('button', { name: 'End game' }).click();
  }

  /** Takes a picture of the page, and gives the red, green and blue at these points. */
  async colorsAt(points: Point[]) {
    const picture = await this.page.screenshot({ scale: 'css', animations: 'disabled' });
    return this.page.evaluate(
      async ([bytes, spots]) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
        );
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        pen.drawImage(image, 0, 0);
        return spots.map(({ x, y }) => [...pen.getImageData(x, y, 1, 1).data]);
      },
      [picture.toString('base64'), points] as const,
    );
  }
}
