import { keccak_256 } from '@noble/hashes/sha3';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { expect, test } from 'vitest';
import * as engine from '../src/index.ts';

const { dealTable, DeterministicRNG, matchReplay, playReplay, playTable, PROGRAMS } = engine;
const seedOf = (number: number) => `0x${number.toString(16).padStart(64, '0')}` as const;

test('a table’s trios are its seed’s first 45 draws, and its hash is the seed’s', () => {
  const rng = new DeterministicRNG(7n);
  const draws = Array.from({ length: 45 }, () => engine.selectShape(rng).id);
  expect(dealTable(seedOf(7)).flat()).toEqual(draws);
  expect(engine.tableHash(seedOf(7))).toBe(
    `0x${bytesToHex(keccak_256(hexToBytes(seedOf(7).slice(2))))}`,
  );
});

test('each program plays legal turns, outscores the one before it, and is the nearest to its own rating', () => {
  const rng = new DeterministicRNG(1n);
  const tables = Array.from({ length: 60 }, (_, index) => dealTable(seedOf(index + 1)));
  const totals = PROGRAMS.map((program) =>
    tables.reduce(
      (sum, trios) => sum + playReplay(matchReplay(trios, playTable(trios, program, rng))).score,
      0,
    ),
  );
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  expect(PROGRAMS.map(({ rating }) => engine.nearestProgram(rating + 60))).toEqual([
    ...PROGRAMS.keys(),
  ]);
});

test('a program’s turn does not depend on the trios to come', () => {
  const trios = dealTable(seedOf(3));
  const play = (some: string[][]) =>
    playTable(some, PROGRAMS[3]!, new DeterministicRNG(1n)).slice(0, 5);
  expect(play([...trios.slice(0, 5), ...dealTable(seedOf(4))])).toEqual(play(trios));
});

test('the coach grades each turn of a match on its own trio, past turns that lost pieces', () => {
  const trios = dealTable(seedOf(5)).slice(0, 3);
  const opening = playTable(trios, PROGRAMS[5]!, new DeterministicRNG(1n))[0]!.slice(0, 1);
  const last = engine.planTurn(
    playReplay(matchReplay(trios, [opening, []])),
    PROGRAMS[6]!,
    new DeterministicRNG(1n),
  );
  const replay = matchReplay(trios, [opening, [], last]);
  const turns = [...engine.reviewGame(replay)];
  expect(turns.map(({ kind, played }) => [kind, played.moves])).toEqual([
    ['unfinished', opening],
    ['unfinished', []],
    ['graded', last],
  ]);
  expect(engine.reviewTry(replay, 2, last)).toEqual(turns[2]);
});
