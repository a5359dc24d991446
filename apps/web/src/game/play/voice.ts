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
  for (const element of [line, list]) element.className = 'sr-only contain-strict';
  board.after(line, list);
  let due: { words?: () => string; board?: GameState } = {};

  function speak(): void {
    const { words, board: game } = due;
    due = {};
    if (words) line.textContent = words();
    if (!game) return;
    rows.forEach((item, row) => {
      const text = describeRow(game.grid, row, game.marks);
      if (item.textContent !== text) item.textContent = text;
    });
  }

  return {
    say(words, { board: game = due.board, canWait } = {}) {
      due = { words, board: game };
      if (canWait) inTurn(speak);
      else speak();
    },
    destroy: () => new DocumentFragment().append(line, list),
  };
}
