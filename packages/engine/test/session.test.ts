import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  buildProof,
  GameSession,
  gridHash,
  packMoves,
  playReplay,
  SHAPE_MAP,
  trioSource,
  unpackMoves,
  verifyReplay,
} from '../src/index.ts';
import { playBadly, playWell } from './bots.ts';
import vectors from './vectors.json';

const dominoes = () => [SHAPE_MAP.D1, SHAPE_MAP.D1, SHAPE_MAP.D1];
const move = (pieceIndex, row, col) => ({ pieceIndex, row, col });

test.each(vectors.games)('the game of $moveCount moves from $seed', (game) => {
  const packedMoves = game.packedMoves.map(BigInt);
  const session = playReplay({
    rulesVersion: 1,
    deal: BigInt(game.seed),
    moves: unpackMoves(packedMoves, game.moveCount),
  });
  const proof = session.getReplayProof();
  expect(proof).toEqual({
    seed: BigInt(game.seed),
    packedMoves,
    moveCount: game.moveCount,
    finalScore: game.score,
    gridHash: game.gridHash,
  });
  expect([session.comboStreak, session.isGameOver]).toEqual([game.streak, game.noPieceFits]);
  expect(verifyReplay(proof)).toEqual({ valid: true, score: game.score });
});

test('1,000 seeded games come out the same twice, and verify', () => {
  for (let seed = 0n; seed < 1000n; seed++) {
    const [once, twice] = [0, 1].map(() => buildProof(playBadly(new GameSession(seed), seed)));
    expect(twice).toEqual(once);
    expect(verifyReplay(once).valid).toBe(true);
  }
});

test.each([
  ['slot-empty', move(0, 5, 5)],
  ['no-such-slot', move(3, 5, 5)],
  ['overlap', move(1, 0, 1)],
  ['off-board', move(1, 0, 8)],
])('%s is refused, changes nothing and is named by verifyReplay', (error, bad) => {
  const session = new GameSession(0n, { trios: dominoes });
  session.placePiece(0, 0, 0);
  const look = () => [
    gridHash(session.grid),
    session.score,
    session.currentPieces,
    session.piecesPlaced,
    session.moveHistory.length,
  ];
  const before = look();
  expect(session.placePiece(bad.pieceIndex, bad.row, bad.col)).toEqual({
    success: false,
    error,
    isGameOver: false,
  });
  expect(look()).toEqual(before);

  const proof = {
    seed: 0n,
    packedMoves: packMoves([move(0, 0, 0), bad]),
    moveCount: 2,
    finalScore: 4,
  };
  expect(verifyReplay(proof, { trios: dominoes })).toMatchObject({
    error,
    moveIndex: 1,
    message: expect.stringContaining('Move 2'),
  });
});

test('a game ends at its move limit', () => {
  const session = playWell(new GameSession(1n, { moveLimit: 6 }), 99);
  expect([session.piecesPlaced, session.isGameOver]).toEqual([6, true]);
  expect(session.placePiece(0, 5, 5)).toMatchObject({ error: 'game-over' });
  expect(verifyReplay(buildProof(session), { moveLimit: 3 })).toMatchObject({
    error: 'game-over',
    moveIndex: 3,
  });
});

test('a Live game waits for its next trio and is not over meanwhile', () => {
  const seeds = [1n];
  const session = playWell(new GameSession(0n, { trios: trioSource(seeds) }), 99);
  expect(session.placePiece(0, 5, 5)).toEqual({
    success: false,
    error: 'no-trio',
    isGameOver: false,
  });
  seeds.push(2n);
  session.deal();
  expect([session.dealCount, session.currentPieces]).toEqual([
    2,
    new GameSession(2n).currentPieces,
  ]);
});

test('a proof that is altered says how', () => {
  const proof = buildProof(playWell(new GameSession(3n), 30));
  const faultOf = (change) => verifyReplay({ ...proof, ...change }).error;
  expect(faultOf({ finalScore: proof.finalScore + 1 })).toBe('score');
  expect(faultOf({ gridHash: `0x${'0'.repeat(64)}` })).toBe('grid-hash');
  expect(faultOf({ gridHash: undefined })).toBeUndefined();
  expect(faultOf({ packedMoves: [], moveCount: 0 })).toBe('no-moves');
  expect([-1, 1.5, 25].map((moveCount) => faultOf({ moveCount }))).toEqual([
    'packing',
    'packing',
    'packing',
  ]);
  expect(
    faultOf({ packedMoves: proof.packedMoves.with(0, proof.packedMoves[0] | (1n << 255n)) }),
  ).toBe('packing');
});

test('moves survive packing', () => {
  const moves = fc.array(
    fc.tuple(fc.nat(3), fc.nat(15), fc.nat(15)).map((parts) => move(...parts)),
    { maxLength: 130, size: 'max' },
  );
  fc.assert(
    fc.property(moves, (all) => void expect(unpackMoves(packMoves(all), all.length)).toEqual(all)),
    { seed: 1 },
  );
  for (const bad of [move(4, 0, 0), move(0, 16, 0), move(0, 0, -1)])
    expect(() => packMoves([bad])).toThrow('does not fit');
  expect(() => unpackMoves([1n << 10n], 1)).toThrow('beyond its moves');
});
