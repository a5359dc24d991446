// What the first release stores. Every later one must open it whole.
import { afterAll, expect, test, vi } from 'vitest';
import stored from './stored-v1.json';

const texts = new Map(
  Object.entries(stored).map(([name, value]) => [`blokaz:${name}`, JSON.stringify(value)]),
);
vi.stubGlobal('localStorage', { getItem: (key) => texts.get(key) ?? null });
vi.stubGlobal('addEventListener', () => undefined);
afterAll(() => void vi.unstubAllGlobals());

test('every stored format opens whole', async () => {
  const { runSlot } = await import('../src/game/runs/machine.ts');
  const { hiddenFleets, computerDuel } = await import('../src/features/duels/savedFleets.ts');
  expect({
    'run:daily': runSlot('daily').get(),
    'run:live': runSlot('live').get(),
    settings: (await import('../src/platform/storage/settings.ts')).settings.get(),
    stats: (await import('../src/game/runs/stats.ts')).stats.get(),
    'play-keys': (await import('../src/chain/wallets/savedPlayKeys.ts')).playKeys.get(),
    invites: (await import('../src/features/tournaments/savedInvites.ts')).invites.get(),
    fleets: hiddenFleets.get(),
    'computer-duel': computerDuel.get(),
  }).toEqual({
    ...stored,
    stats: {
      ...stored.stats,
      version: 2,
      daily: undefined,
      dailies: [
        { day: 20811, date: 20811, best: 0 },
        { day: 20812, date: 20812, best: 900 },
      ],
    },
  });
});
