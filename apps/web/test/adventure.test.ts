import { afterEach, describe, expect, test, vi } from 'vitest';
import { LEVELS } from '../src/features/adventure/generated/levels.ts';
import { guidedMove } from '../src/features/adventure/guide.ts';
import { starsFor, type Level } from '../src/features/adventure/level.ts';
import { isOpen, LEVEL_COUNT, nextLevel } from '../src/features/adventure/progress.ts';
import { Standing } from '../src/features/adventure/standing.ts';
import { describeLoss, describeStanding } from '../src/features/adventure/words.ts';
import { readMoves } from '../src/game/runs/script.ts';
import { freshStorage } from './browserStorage.ts';

const [LINES, GEMS, ICE, STREAK] = [1, 3, 13, 37].map((number) => LEVELS[number - 1]!);
const after = (level: Level, moves: string) => new Standing(level, readMoves(moves));

describe('goals', () => {
  test('a gem is collected by its own line, and by no other', () => {
    const standing = after(GEMS, '013');
    expect([...standing.marks.keys()]).toEqual([38, 42, 64, 70]);
    expect(describeStanding(standing)).toBe('You have 4 gems to go. 29 moves left.');
  });

  test('ice cracks at one clear and breaks at the next, on an empty cell too', () => {
    expect([...after(ICE, '043').marks.values()]).toEqual(['cracked', 'cracked']);
    expect([...after(ICE, '043132').marks]).toEqual([[42, 'cracked']]);
    expect([...after({ ...ICE, ice: [40] }, '043').marks]).toEqual([[40, 'cracked']]);
  });

  test('a row and a column that clear together only crack the ice where they cross', () => {
    const grid = [...STREAK.grid].map((color, cell) => (cell % 9 === 4 && cell !== 22 ? 1 : color));
    const standing = after({ ...STREAK, grid: grid.join(''), ice: [22] }, '024');
    expect(standing.session.totalLines).toBe(2);
    expect(standing.marks.get(22)).toBe('cracked');
  });

  test('a level with two goals needs both', () => {
    expect(after({ ...GEMS, lines: 4 }, GEMS.guide!).isWon).toBe(false);
    expect(after({ ...GEMS, lines: 3 }, GEMS.guide!).isWon).toBe(true);
  });

  test('a streak that ends counts from nothing again, unless it was long enough', () => {
    function dryUp(level: Level) {
      const standing = after(level, '024100280');
      const [piece] = standing.session.currentPieces;
      standing.play({ pieceIndex: 0, row: 1, col: 9 - piece!.width });
      return standing.counters.find(({ kind }) => kind === 'streak');
    }
    expect(dryUp(STREAK)).toMatchObject({ count: 0, best: 1 });
    expect(dryUp({ ...STREAK, streak: 1, score: 9000 })).toMatchObject({ count: 1 });
  });

  test('stars go by the moves taken, and those in reach allow for the move to come', () => {
    expect([6, 7, 15, 16, 30].map((moves) => starsFor(LINES, moves))).toEqual([3, 2, 2, 1, 1]);
    const tight: Level = { ...LINES, moves: [4, 2, 1] };
    expect(['', '023', '023142'].map((moves) => after(tight, moves).inReach)).toEqual([
      { stars: 3, moves: 1 },
      { stars: 2, moves: 1 },
      { stars: 1, moves: 2 },
    ]);
  });

  test('the last move can win, and a loss says why and how close it was', () => {
    const tight: Level = { ...LINES, moves: [3, 2, 1] };
    expect(after(tight, '023142264').stars).toBe(1);
    expect(describeLoss(after(tight, '023142200'))).toEqual([
      'Out of moves',
      'You had 1 line to go.',
    ]);
  });

  test('a lesson points at a move that is still open, in any order', () => {
    expect(guidedMove(after(LINES, '142'))).toEqual({ pieceIndex: 0, row: 2, col: 3 });
    expect(guidedMove(after(LINES, '223'))).toEqual({ pieceIndex: 1, row: 4, col: 2 });
    expect(guidedMove(after(LINES, '000110280'))).toBeUndefined();
    expect(guidedMove(after(LEVELS[3]!, ''))).toBeUndefined();
  });
});

test('levels open one at a time', () => {
  expect([1, 2, 3, 4].map((level) => isOpen([3, 1], level))).toEqual([true, true, true, false]);
  expect(nextLevel([])).toBe(1);
  expect(nextLevel(Array(LEVEL_COUNT).fill(1))).toBeUndefined();
});

describe('saved tries', () => {
  afterEach(() => void vi.unstubAllGlobals());

  /** Loads the page, with what an earlier one left in storage. */
  async function open(left: Record<string, string> = {}) {
    const storage = Object.assign(freshStorage(), left);
    const tries = await import('../src/features/adventure/tries.ts');
    const { adventure } = await import('../src/features/adventure/savedAdventure.ts');
    const { LEVELS: levels } = await import('../src/features/adventure/generated/levels.ts');
    const run = (number = 1) => tries.levelSlot(number).get()!;
    const play = (moves: string, number = 1) =>
      readMoves(moves).forEach((move) => tries.playMove(run(number), move));
    return { ...tries, storage, levels, run, play, stars: () => adventure.get().stars };
  }

  test('the winning move itself saves the stars and ends the run', async () => {
    const page = await open();
    page.enterLevel(1);
    page.play('023142');
    expect(page.stars()).toEqual([]);
    page.play('264');
    const reloaded = await open(page.storage);
    expect(reloaded.stars()).toEqual([3]);
    expect(reloaded.run().status).toBe('finished');
  });

  test('a worse win takes no star away', async () => {
    const page = await open();
    page.enterLevel(1);
    page.play(LINES.guide!);
    page.levels[0] = { ...LINES, moves: [3, 2, 1] };
    page.enterLevel(1);
    page.play(LINES.guide!);
    expect(page.standingOf(page.run())!.stars).toBe(1);
    expect(page.stars()).toEqual([3]);
  });

  test('a try waits while another level is played', async () => {
    const page = await open();
    page.enterLevel(3);
    page.play('013', 3);
    page.enterLevel(1);
    page.enterLevel(3);
    expect(page.run(3).moves).toBe('013');
  });

  test('a try is played out on the level it began with, when a release has changed that', async () => {
    const before = await open();
    before.enterLevel(1);
    before.play('023');
    const page = await open(before.storage);
    page.levels[0] = { ...LINES, lines: 20 };
    page.enterLevel(1);
    page.play('142264');
    expect(page.stars()).toEqual([3]);
    page.enterLevel(1);
    expect(page.standingOf(page.run())!.level.lines).toBe(20);
  });

  test('with its copy lost, a run is judged only by a level that it could have come from', async () => {
    const before = await open();
    before.enterLevel(1);
    const page = await open({ ...before.storage, 'blokaz:dealt-levels': '{' });
    expect(page.standingOf(page.run())?.level).toEqual(LINES);
    page.levels[0] = GEMS;
    expect(page.standingOf(page.run())).toBeUndefined();
  });
});
