import type { Move, ShapeDefinition } from '@blokaz/engine';
import type { Point } from './layout.ts';
import type { Scene } from './scene.ts';
import type { Ghost } from './snap.ts';

export interface Held {
  slot: number;
  piece: ShapeDefinition;
  ghost: Ghost | null;
  /** The keyboard put the ghost where it is. */
  isSteered?: boolean;
  /** Set while the piece is dragged. Without it, the piece is only chosen and stays in the tray. */
  drag?: { centre: Point };
}

export interface HandListener {
  /** `changed` is not called for this. */
  picked(held: Held): void;
  /** The keyboard moved the ghost. */
  steered(held: Held): void;
  /** A piece is on the board. Call `settle` once that has been drawn. */
  landed(): void;
  placed(move: Move): void;
  refused(held: Held): void;
  /** A piece is let go without being placed. */
  released(): void;
  changed(): void;
}

/** The piece that the player holds. Pointer and keyboard both work through it. */
export class Hand {
  held: Held | null = null;
  /** A piece that is shown on the board, but whose move has not been passed to the game yet. */
  landed: (Held & { ghost: Ghost }) | null = null;
  scene: Scene;
  readonly #listener: HandListener;

  constructor(scene: Scene, listener: HandListener) {
    this.scene = scene;
    this.#listener = listener;
  }

  /** Takes a new scene. It lets go of the held piece if the board or that piece has changed, or play has stopped. */
  show(scene: Scene): void {
    const { grid, tray, isPlayable } = scene;
    const held = this.held ?? this.landed;
    const isSameBoard = grid.every((colorId, index) => colorId === this.scene.grid[index]);
    if (held && !(isPlayable && isSameBoard && tray[held.slot] === held.piece))
      this.held = this.landed = null;
    this.scene = scene;
  }

  pick(slot: number, start: (piece: ShapeDefinition) => Omit<Held, 'slot' | 'piece'>): boolean {
    const piece = this.scene.tray[slot];
    if (!piece || !this.scene.isPlayable) return false;
    this.held = { slot, piece, ...start(piece) };
    this.#listener.picked(this.held);
    return true;
  }

  update(change: Partial<Held>): void {
    if (!this.held) return;
    this.held = { ...this.held, ...change };
    this.#listener.changed();
  }

  steer(ghost: Ghost): void {
    this.update({ ghost, isSteered: true });
    if (this.held) this.#listener.steered(this.held);
  }

  /** Places the piece on its ghost. If it does not fit there, a dragged one springs back. */
  drop(): void {
    const { held } = this;
    if (!held) return;
    if (held.ghost?.isLegal) {
      this.held = null;
      this.landed = { ...held, ghost: held.ghost };
      this.#listener.changed();
      return this.#listener.landed();
    }
    if (held.drag) this.release();
    if (held.ghost) this.#listener.refused(held);
  }

  /** Passes the landed piece's move to the game, and returns whether there was one. The caller draws the result. */
  settle(): boolean {
    if (!this.landed) return false;
    const { slot, ghost } = this.landed;
    this.landed = null;
    this.#listener.placed({ pieceIndex: slot, row: ghost.row, col: ghost.col });
    return true;
  }

  release(): void {
    if (!this.held) return;
    this.held = null;
    this.#listener.released();
    this.#listener.changed();
  }
}
