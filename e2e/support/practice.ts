import { GameSession, type Move } from '@blokaz/engine';
import type { Player } from './test.ts';

/** The first deal whose opening trio starts with these shapes. */
export function dealOf(...ids: string[]) {
  for (let deal = 1n; ; deal++) {
    const { currentPieces } = new GameSession(deal);
    if (ids.every((id, slot) => currentPieces[slot]!.id === id)) return deal;
  }
}

/** Opens Classic on a saved run, as the first release wrote it. */
export async function resume(
  { page, board }: Pick<Player, 'page' | 'board'>,
  deal: bigint,
  moves: readonly Move[] = [],
  hasWallet = false,
) {
  const run = {
    version: 1,
    rulesVersion: 1,
    id: 'saved',
    status: 'playing',
    deal: `0x${deal.toString(16)}`,
    moves: moves.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`).join(''),
  };
  const settings = { version: 1, sound: true, haptics: true, hasLearned: true, hasWallet };
  await page.goto('/robots.txt');
  await page.evaluate(
    (saved) =>
      Object.entries(saved).forEach(([name, value]) =>
        localStorage.setItem(name, JSON.stringify(value)),
      ),
    { 'blokaz:run:practice': run, 'blokaz:settings': settings },
  );
  await page.goto('/');
  return board.dealt();
}

export const filled = (grid: Uint8Array) => [...grid.keys()].filter((cell) => grid[cell]);
