import { decodeReplay, encodeReplay, playReplay, RELAXED_RULES_VERSION } from '@blokaz/engine';
import { expect, test } from 'vitest';
import { CHAPTER_LENGTH, CHAPTERS } from '../../apps/web/src/features/adventure/chapters.ts';
import { LEVELS } from '../../apps/web/src/features/adventure/generated/levels.ts';
import { goalsOf } from '../../apps/web/src/features/adventure/level.ts';
import { LEVEL_COUNT } from '../../apps/web/src/features/adventure/progress.ts';
import { Standing } from '../../apps/web/src/features/adventure/standing.ts';
import { readMoves } from '../../apps/web/src/game/runs/script.ts';
import { SOLUTIONS } from './generated/solutions.ts';
import { makeLevel } from './make.ts';

const NUMBERED = LEVELS.map((level, index) => [index + 1, level] as const);

test('the chapters hold every level, and no two levels start alike', () => {
  expect(LEVELS).toHaveLength(LEVEL_COUNT);
  expect(CHAPTERS.length * CHAPTER_LENGTH).toBe(LEVEL_COUNT);
  expect(new Set(LEVELS.map(({ grid }) => grid)).size).toBe(LEVEL_COUNT);
});

test.each(NUMBERED)('level %i can be won with three stars, as a plain replay', (number, level) => {
  const moves = readMoves(SOLUTIONS[number - 1]!);
  const standing = new Standing(level, moves.slice(0, -1));
  expect(standing.isWon).toBe(false);
  standing.play(moves.at(-1)!);
  expect(standing.stars).toBe(3);

  // A link refuses a starting board that has a full line.
  const link = encodeReplay({
    rulesVersion: RELAXED_RULES_VERSION,
    deal: BigInt(level.deal),
    startGrid: Uint8Array.from(level.grid, Number),
    moves,
  });
  expect(playReplay(decodeReplay(link)).grid).toEqual(standing.session.grid);
});

test('each star takes fewer moves than the last, and a gem sits in a block with no ice on it', () => {
  for (const [number, { moves, gems = [], ice = [], grid }] of NUMBERED) {
    expect(moves[0] > moves[1] && moves[1] > moves[2], `level ${number}`).toBe(true);
    const misplaced = gems.filter((cell) => grid[cell] === '0' || ice.includes(cell));
    expect(misplaced, `level ${number}`).toEqual([]);
  }
});

test('each kind of goal is first met alone, in a lesson that its hand wins', () => {
  const met = new Set<string>();
  for (const [number, level] of NUMBERED) {
    const kinds = goalsOf(level).map(({ kind }) => kind);
    if (kinds.some((kind) => !met.has(kind))) {
      expect(kinds).toHaveLength(1);
      expect(level.guide).toBe(SOLUTIONS[number - 1]);
    }
    kinds.forEach((kind) => met.add(kind));
  }
  expect(met.size).toBe(5);
});

// One level of each kind of goal and board. `npm run levels` makes them all.
test.each([3, 4, 5, 14, 26, 38, 116])('the script makes level %i as it is committed', (number) => {
  expect(makeLevel(number)).toEqual({ level: LEVELS[number - 1], solution: SOLUTIONS[number - 1] });
});
