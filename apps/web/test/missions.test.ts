import { canPlace, DeterministicRNG, GameSession, SHAPES, type Move } from '@blokaz/engine';
import { expect, test } from 'vitest';
import { legalMoves } from '../../../packages/engine/test/bots.ts';
import { merge } from '../src/features/rewards/merge.ts';
import { advanceMissions, missionsOn } from '../src/features/rewards/missions.ts';
import { tallyGame } from '../src/features/rewards/tally.ts';

const CYCLE = 105;

/** A simulated casual player: it looks at one piece at a time, and tucks it in beside others. */
function playCasually(deal: bigint) {
  const session = new GameSession(deal);
  const rng = new DeterministicRNG(deal + 1n);
  const isTaken = (row, col) => !canPlace(session.grid, SHAPES[0]!, row, col);
  function appeal({ pieceIndex, row, col }: Move) {
    const sides = session.currentPieces[pieceIndex]!.cells.flatMap(([down, across]) =>
      [-1, 1].flatMap((step) => [
        isTaken(row + down + step, col + across),
        isTaken(row + down, col + across + step),
      ]),
    );
    return sides.filter(Boolean).length + rng.nextInt(3);
  }
  while (!session.isGameOver) {
    const rated = legalMoves(session.grid, session.currentPieces).map((move) => ({
      ...move,
      appeal: appeal(move),
    }));
    const { pieceIndex, row, col } = rated.reduce((a, b) => (b.appeal > a.appeal ? b : a));
    session.placePiece(pieceIndex, row, col);
  }
  return tallyGame({ rulesVersion: 1, deal, moves: session.moveHistory });
}

test('each day has three different missions, none of them the day before’s', () => {
  const days = Array.from({ length: CYCLE + 1 }, (_, day) =>
    missionsOn(day, {}).map(({ text }) => text),
  );
  for (let day = 0; day < CYCLE; day++)
    expect(new Set([...days[day]!, ...days[day + 1]!]).size).toBe(6);
  expect(new Set(days.map(String)).size).toBe(CYCLE);
});

test('a simulated casual player finishes any day’s missions in 225 moves, more often than not', () => {
  const games = Array.from({ length: 75 }, (_, deal) => playCasually(BigInt(deal + 1)));
  function movesNeeded(day: number, first: number) {
    let progress = {};
    let moves = 0;
    for (let at = first; missionsOn(day, progress).some((one) => one.value < one.target); at++) {
      const game = games[at % games.length]!;
      progress = merge(progress, advanceMissions(progress, game, day, 'a'));
      moves += game.pieces;
    }
    return moves;
  }
  const medians = Array.from({ length: CYCLE }, (_, day) => {
    const tries = Array.from({ length: 15 }, (_, start) => movesNeeded(day, start * 5));
    return tries.sort((a, b) => a - b)[7]!;
  });
  expect(Math.max(...medians)).toBeLessThanOrEqual(225);
  expect(Math.min(...medians)).toBeGreaterThan(90);
});

test('a move that clears a row and a column and empties the board is tallied as all of those', () => {
  let deal = 1n;
  while (new GameSession(deal).currentPieces[0]!.id !== 'S1') deal++;
  const startGrid = Uint8Array.from({ length: 81 }, (_, cell) =>
    Number(cell < 9 !== (cell % 9 === 0)),
  );
  const moves = [{ pieceIndex: 0, row: 0, col: 0 }];
  expect(tallyGame({ rulesVersion: 1, deal, moves, startGrid })).toEqual({
    score: 281,
    pieces: 1,
    lines: 2,
    rows: 1,
    columns: 1,
    combo: 1,
    combos: 0,
    burst: 2,
    doubles: 1,
    empties: 1,
    families: { single: 1 },
  });
});
