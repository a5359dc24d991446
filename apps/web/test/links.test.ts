import { decodeReplay, GameSession } from '@blokaz/engine';
import { expect, test } from 'vitest';
import { playWell } from '../../../packages/engine/test/bots.ts';
import { challengeStatus, readToBeat } from '../src/features/classic/challenges/challengeStatus.ts';
import { gameLink } from '../src/game/replays/links.ts';
import { MAX_EMBED_BYTES } from '../src/platform/sharing/limits.ts';

const ORIGIN = 'https://blokaz.example';
const { moveHistory } = playWell(new GameSession(9n), 140);
const gameOf = (count, deal: bigint | bigint[] = 9n) => ({
  replay: {
    rulesVersion: 1,
    deal,
    moves: Array.from({ length: count }, (_, index) => moveHistory[index % moveHistory.length]!),
  },
  score: 1300,
});

test('every game can be cast, whole while it fits and then as a challenge', () => {
  for (const count of [...Array(200).keys(), 3000, 10_001]) {
    const link = gameLink(gameOf(count), ORIGIN, MAX_EMBED_BYTES);
    expect(link.length).toBeLessThanOrEqual(256);
    expect(link).toMatch(count <= 131 ? '/r/' : /\/deal\/.*\?beat=1300$/);
  }
  const live = gameOf(90, Array(30).fill(1n));
  expect(gameLink(live, ORIGIN, MAX_EMBED_BYTES)).toBe(`${ORIGIN}/`);
  expect(gameLink({ ...live, gameId: '7' }, ORIGIN, MAX_EMBED_BYTES)).toBe(`${ORIGIN}/g/7`);
});

test('outside a cast a link holds the whole game, in its path up to 1,024 bytes', () => {
  expect(gameLink(gameOf(700), ORIGIN)).toMatch('/r/');
  expect(decodeReplay(gameLink(gameOf(800), ORIGIN).split('/replay#')[1]!).moves).toHaveLength(800);
});

test('a score to beat is read however it is written, or not at all', () => {
  for (const text of ['1300', '1,300', '1.300', '1 300', '۱٬۳۰۰', '1300.', '1,300).'])
    expect(readToBeat(text), text).toBe(1300);
  for (const text of ['1,3', '-5', '1e3', 'lots', '9'.repeat(10)])
    expect(readToBeat(text), text).toBeUndefined();
});

test.each([
  [100, false, '1 more to beat it'],
  [736, false, 'You beat it by 636!'],
  [100, true, 'A tie!'],
  [60, true, 'You fell 40 short'],
])('%d against 100, over: %s, reads “%s”', (score, isOver, status) => {
  expect(challengeStatus(score, 100, isOver)).toBe(status);
});
