import type { Hand } from './hand.ts';
import { ghostAt } from './snap.ts';

export const STEPS: Record<string, readonly [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** 1, 2 and 3 take a piece, arrows steer it, Enter or Space places, Escape lets go. */
export function bindKeys(canvas: HTMLCanvasElement, hand: Hand): () => void {
  let cursor = { row: 3, col: 3 };

  function pick(slot: number): void {
    const start = hand.held?.ghost ?? cursor;
    hand.pick(slot, (piece) => ({
      ghost: ghostAt(hand.scene.grid, piece, start.row, start.col),
      isSteered: true,
    }));
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (!hand.scene.isPlayable || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest('dialog, input, select, textarea')) return;

    const { held } = hand;
    const step = STEPS[event.key];
    const isConfirm = ['Enter', ' '].includes(event.key) && !target.closest('a, button');
    // Match the physical key too, since some keyboard layouts need Shift for digits.
    const digit = /^(?:Digit)?([1-3])$/.exec(event.key) ?? /^Digit([1-3])$/.exec(event.code);

    if (digit) pick(Number(digit[1]) - 1);
    else if (event.key === 'Escape') hand.release();
    else if (!step && !isConfirm) return;
    else if (!held) pick(hand.scene.fits.indexOf(true));
    else if (step) {
      const { row, col } = held.ghost ?? cursor;
      const ghost = ghostAt(hand.scene.grid, held.piece, row + step[0], col + step[1]);
      cursor = ghost;
      hand.steer(ghost);
    } else if (!event.repeat) hand.drop();

    event.preventDefault();
    canvas.focus({ preventScroll: true });
  }

  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
