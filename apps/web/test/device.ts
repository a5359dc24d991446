// A device's rewards below the browser: its own storage, and its own copy of the app's modules.
import { GameSession } from '@blokaz/engine';
import { vi } from 'vitest';
import { playWell } from '../../../packages/engine/test/bots.ts';
import { freshStorage } from './browserStorage.ts';
import { stubSettings } from './settings.ts';

export const DAY = 20_800;
export const setDay = (day: number) => vi.setSystemTime((day + 0.5) * 86_400_000);

/** Opens a page on these stored entries. `use` makes its storage the current one. */
export async function openDevice(entries: Record<string, string> = {}) {
  const storage = Object.assign(freshStorage(), entries);
  stubSettings();
  vi.stubGlobal('__OPERATOR__', null);
  vi.stubGlobal('__WALLETCONNECT_ID__', null);
  const app = {
    ...(await import('../src/game/runs/machine.ts')),
    ...(await import('../src/features/rewards/credit.ts')),
    ...(await import('../src/features/rewards/exchange.ts')),
    ...(await import('../src/features/rewards/savedProgress.ts')),
    ...(await import('../src/features/adventure/savedAdventure.ts')),
    ...(await import('../src/platform/storage/settings.ts')),
    ...(await import('../src/game/runs/stats.ts')),
  };
  const device = {
    ...app,
    storage,
    use: () => (vi.stubGlobal('localStorage', storage), device),
    values: () => app.savedProgress.get().values,
    /** Plays a game and ends it, which only queues its credit. */
    play(deal: number, moveCount: number, fields: { rulesVersion?: number; day?: number } = {}) {
      const game = playWell(new GameSession(BigInt(deal), fields), moveCount, 1);
      const slot = app.runSlot('test');
      slot.begin({ deal: `0x${deal.toString(16)}`, ...fields });
      const moves = game.moveHistory.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`);
      slot.apply(slot.get()!, 'move', { moves: moves.join('') });
      slot.apply(slot.get()!, 'end');
      return game;
    },
  };
  return device;
}
