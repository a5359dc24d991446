import { expect, test } from 'vitest';
import {
  chooseShot,
  DeterministicRNG,
  fleetCells,
  fleetRoot,
  isLegalFleet,
  proveCell,
  randomFleet,
} from '../src/index.ts';
import vectors from './vectors.json';

const toFleet = (ships) => ships.map(([shape, row, col]) => ({ shape, row, col }));
const { secret, root, proofs } = vectors.duel;
const fleet = toFleet(vectors.duel.fleet);

test('the root and proofs match the vector', () => {
  expect(fleetRoot(fleet, secret)).toBe(root);
  for (const { cell, ...proof } of proofs) expect(proveCell(fleet, secret, cell)).toEqual(proof);
  expect(() => proveCell(fleet, secret, 81)).toThrow('not on the board');
});

test.each([
  ['overlapping', [3, 0, 3]],
  ['too small', [1, 5, 5]],
  ['unknown', [23, 5, 5]],
  ['off the board', [3, 5, 7]],
])('a fleet whose last ship is %s has no root', (_, last) => {
  const bad = toFleet([[5, 0, 0], [3, 2, 0], last]);
  expect(isLegalFleet(bad)).toBe(false);
  expect(() => fleetRoot(bad, secret)).toThrow('4, 3 and 3');
});

test('random fleets are legal and reach every cell', () => {
  const rng = new DeterministicRNG(1n);
  const fleets = Array.from({ length: 300 }, () => randomFleet(rng));
  expect(fleets.every(isLegalFleet)).toBe(true);
  expect(new Set(fleets.flatMap(fleetCells)).size).toBe(81);
});

test('the computer never repeats a shot, and needs far fewer than the 74 of chance', () => {
  const rng = new DeterministicRNG(2n);
  let total = 0;
  for (let game = 0; game < 20; game++) {
    const blocks = fleetCells(randomFleet(rng));
    const known = { hits: [], misses: [] };
    while (known.hits.length < 10) {
      const cell = chooseShot(known, rng);
      expect([...known.hits, ...known.misses]).not.toContain(cell);
      known[blocks.includes(cell) ? 'hits' : 'misses'].push(cell);
      total++;
    }
  }
  expect(total / 20).toBeLessThan(50);
});
