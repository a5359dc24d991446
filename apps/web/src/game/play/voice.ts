// What a screen reader is told about a game: a line that is spoken as it changes, and the board row by row.
import { BOARD_SIZE } from '@blokaz/engine';
import { inTurn } from '../../platform/inTurn.ts';
import { t } from '../../platform/words.ts';
import { describeRow } from './speech.ts';
import type { GameState } from './state.ts';

interface Manner {
  /** The board to list, if it has changed. */
  board?: GameState;
  /** It may wait for a frame with nothing else to do. Anything that is said meanwhile takes its place. */
  canWait?: boolean;
}

export interface Voice {
  say(words: () => string, manner?: Manner): void;
  destroy(): void;
}

/** All that a row's description depends on, which is much quicker to make than the words. */
const keyOf = ({ grid, marks }: GameState, row: number): string =>
  [grid.subarray(row * BOARD_SIZE, (row + 1) * BOARD_SIZE), ...(marks ?? [])].join();

/** Puts both after `board`. They are written outside React, so that a move's render need not make them. */
export function createVoice(board: Element): Voice {
  const line = Object.assign(document.createElement('p'), {
    ariaLive: 'polite',
    ariaAtomic: 'true',
  });
  const list = Object.assign(document.createElement('ul'), {
    ariaLabel: t('The board, row by row'),
  });
  const rows = Array.from({ length: BOARD_SIZE }, () =>
    list.appendChild(document.createElement('li')),
  );
  // With a fixed place and size, each is laid out by itself and not with the page.
  for (const element of [line, list]) element.className = 'sr-only inset-0 contain-strict';
  board.after(line, list);
  const listed: string[] = [];
  let due: { words?: () => string; board?: GameState } = {};

  function speak(): void {
    const { words, board: game } = due;
    due = {};
    if (words) line.textContent = words();
    if (!game) return;
    rows.forEach((item, row) => {
      const key = keyOf(game, row);
      if (listed[row] !== key) item.textContent = describeRow(game.grid, row, game.marks);
      listed[row] = key;
    });
  }

  return {
    say(words, { board: game = due.board, canWait } = {}) {
      due = { words, board: game };
      // A move is spoken before its score and status are shown, so that it is never heard late.
      if (canWait) inTurn(speak, game !== undefined);
      else speak();
    },
    destroy: () => new DocumentFragment().append(line, list),
  };
}
