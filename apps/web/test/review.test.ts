import { GameSession, playReplay, reviewGame, type Deal } from '@blokaz/engine';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { playBadly, playWell } from '../../../packages/engine/test/bots.ts';
import { pictureOf } from '../src/features/coach/picture.ts';
import { describeSteps, explain, findCostly, summarize } from '../src/features/coach/words.ts';
import { freshStorage } from './browserStorage.ts';

const TODAY = 20_000;
const MINUTE = 60_000;
const MOVE = { pieceIndex: 0, row: 0, col: 0 };

describe('the guard', () => {
  beforeEach(() => void vi.useFakeTimers({ now: TODAY * 1440 * MINUTE + MINUTE }));
  afterEach(() => void vi.useRealTimers());

  async function openDevice() {
    freshStorage();
    const { findLock } = await import('../src/features/coach/guard.ts');
    const { runSlot } = await import('../src/game/runs/machine.ts');
    const { writeDeal } = await import('../src/game/runs/script.ts');
    return {
      lockOn: (deal: Deal, rulesVersion = 1) => findLock({ rulesVersion, deal, moves: [MOVE] }),
      play(name: string, deal: Deal, fields = {}) {
        const slot = runSlot(name);
        slot.begin({ deal: writeDeal(deal), ...fields });
        slot.move(slot.get()!, MOVE);
        return (event) => slot.apply(slot.get()!, event);
      },
    };
  }

  test('a recorded game locks every review while in play, and its own deal until it ends', async () => {
    const { lockOn, play } = await openDevice();
    play('practice', 7n);
    expect(lockOn(7n)).toBeUndefined();
    const apply = play('31337:0xab:0xcd:ranked', 5n);
    expect(lockOn(7n)).toMatchObject({
      reason: expect.stringMatching(/is in play/),
      link: { href: '/ranked' },
    });
    vi.advanceTimersByTime(31 * MINUTE);
    expect(lockOn(7n)).toBeUndefined();
    for (const lock of [lockOn(5n), lockOn(5n, 2), lockOn([9n, 5n])])
      expect(lock!.reason).toMatch(/still open/);
    apply('end');
    expect(lockOn(5n)).toBeUndefined();
  });

  test('a Live game stays locked until the chain has its last turn', async () => {
    const { lockOn, play } = await openDevice();
    const apply = play('31337:0xab:0xcd:tournament:3', [5n, 6n]);
    apply('end');
    vi.advanceTimersByTime(31 * MINUTE);
    expect(lockOn(6n)!.link!.href).toBe('/t/3/play');
    apply('record');
    expect(lockOn([5n, 6n])).toBeUndefined();
  });

  test('a Daily is locked until its first try has ended, even after the day turns', async () => {
    const { lockOn, play } = await openDevice();
    const deal = BigInt(TODAY);
    expect(lockOn(deal - 1n)).toBeUndefined();
    expect(lockOn(deal)!.reason).toMatch(/today’s Daily/);
    const apply = play('daily', deal, { day: TODAY, moveLimit: 90 });
    vi.advanceTimersByTime(1440 * MINUTE);
    expect(lockOn(deal)!.reason).toMatch(/first try at the Daily, which is still open/);
    vi.setSystemTime(TODAY * 1440 * MINUTE);
    apply('end');
    play('daily', deal, { day: TODAY, moveLimit: 90 });
    expect(lockOn(deal)).toBeUndefined();
    expect(lockOn(deal + 1n)!.reason).toMatch(/still to come/);
  });
});

test('what the coach says of a turn is borne out by playing it', () => {
  const said: string[] = [];
  for (let deal = 1n; deal <= 6n; deal++) {
    const { moveHistory: moves } = playBadly(playWell(new GameSession(deal), 15, 1), deal);
    const game = { rulesVersion: 1, deal, moves };
    const turns = [...reviewGame(game)];
    const least = Math.min(...findCostly(turns).map(({ loss }) => loss));
    expect(turns.filter(({ loss }) => loss >= least)).toEqual(findCostly(turns));

    for (const one of turns.filter(({ better }) => better)) {
      const after = (more) =>
        playReplay({ ...game, moves: [...moves.slice(0, 3 * one.turn), ...more] });
      const start = after([]);
      const own = after(one.played.moves);
      const best = after(one.better!.moves);
      const dealt = { grid: start.grid, tray: start.currentPieces };
      const picture = pictureOf(dealt, one.better!.moves);
      expect(picture.after).toEqual(best.grid);
      const words = explain(one, dealt);
      const [, lines] = /clears (\d+)/.exec(words) ?? [];
      const [, points] = /(\d+) points? that it gives up/.exec(words) ?? [];
      if (lines) expect(best.totalLines - own.totalLines).toBe(Number(lines));
      if (points) expect(own.score - best.score).toBe(Number(points));
      expect(words.includes('ran out of room')).toBe(one.played.moves.length < 3);
      said.push(words, summarize(one), describeSteps(picture));
    }
  }
  for (const kind of [
    /clears 1 line/,
    /keeps room for/,
    /ran out/,
    /^First, .*, at row \d.*Last, /,
  ])
    expect(said.filter((words) => kind.test(words))).not.toEqual([]);
  expect(said.join()).not.toMatch(/undefined|false|Holding/);
});
