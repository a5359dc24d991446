import { readFileSync } from 'node:fs';
import { concat, keccak256, toHex } from 'viem';
import { expect, test } from 'vitest';
import {
  arenaDealSeed,
  arenaReplay,
  encodeReplay,
  GameSession,
  packTurn,
  playReplay,
  SHAPES,
  trioSource,
  unpackTurn,
} from '../src/index.ts';
import { legalMoves } from './bots.ts';

// The contract's tests read these too.
const { games } = JSON.parse(readFileSync(new URL('arena-vectors.json', import.meta.url), 'utf8'));

test.each(games as { deal: number[]; turns: number[] }[])(
  'shared game %# has its score',
  ({ deal, turns, ...expected }) => {
    const { score, piecesPlaced: moveCount } = playReplay(arenaReplay(deal.map(BigInt), turns));
    expect({ score, moveCount }).toEqual(expected);
  },
);

test('a turn is its moves under their count, and bits beyond them mean nothing', () => {
  const moves = [
    { pieceIndex: 2, row: 8, col: 1 },
    { pieceIndex: 0, row: 0, col: 3 },
  ];
  expect(packTurn(moves)).toBe(2 * 2 ** 30 + 0x281 + 3 * 1024);
  expect(unpackTurn(packTurn(moves) + 1023 * 2 ** 20)).toEqual(moves);
  expect([packTurn([]), unpackTurn(2 ** 30 - 1)]).toEqual([0, []]);
  expect(() => packTurn([...moves, ...moves])).toThrow('at most 3');
});

test('a turn stops at its first illegal move, and the next round is dealt all the same', () => {
  const deal = [1n, 2n, 3n];
  const corner = (pieceIndex: number) => ({ pieceIndex, row: 0, col: 0 });
  const replay = arenaReplay(deal, [
    packTurn([corner(0), corner(0), { pieceIndex: 1, row: 4, col: 4 }]),
    0,
  ]);
  expect(replay).toMatchObject({ moves: [corner(0)], placed: [1, 0] });
  expect(playReplay(replay).currentPieces).toEqual(trioSource(deal)(2));
  expect(() => encodeReplay(replay)).toThrow('no replay code');
});

test('losing a piece ends the streak, and with none left to lose it stands', () => {
  const dot = SHAPES[0]!;
  const startGrid = Uint8Array.from({ length: 81 }, (_, cell) => Number(cell < 36 && cell % 9 > 0));
  const session = new GameSession(0n, {
    startGrid,
    trios: (index) => (index < 1 ? [dot, dot, dot] : undefined),
  });
  const short = new GameSession(0n, { startGrid, trios: () => [dot, dot, dot] });
  for (const row of [0, 1, 2]) session.placePiece(row, row, 0);
  short.placePiece(0, 0, 0);
  for (const game of [session, short]) game.losePieces();
  expect([session.comboStreak, short.comboStreak, short.currentPieces]).toEqual([
    3,
    0,
    [dot, dot, dot],
  ]);
});

test('a game goes on after a trio that fits nowhere', () => {
  const deal = Array.from({ length: 60 }, (_, round) => BigInt(round));
  const turns: number[] = [];
  while (turns.length < 60) {
    const { grid, currentPieces } = playReplay(arenaReplay(deal, turns));
    // Hardly anything is cleared, so the board fills.
    turns.push(
      packTurn(
        legalMoves(grid, currentPieces).filter((_, index, all) => index === all.length >> 1),
      ),
    );
  }
  const { placed } = arenaReplay(deal, turns);
  expect(placed.slice(placed.indexOf(0))).toContain(1);
  expect(placed).toContain(0);
});

test('a round’s seed is the hash of the randomness and the tournament', () => {
  const randomness = `0x${'ab'.repeat(32)}` as const;
  expect(arenaDealSeed(randomness, 7n)).toBe(
    BigInt(keccak256(concat([randomness, toHex(7, { size: 32 })]))),
  );
});
