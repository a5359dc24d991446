import { keccak_256 } from '@noble/hashes/sha3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import xorshift from 'xorshift';
import { toWord } from '../src/bytes.ts';
import {
  dailyDealSeed,
  dealThree,
  DeterministicRNG,
  liveDealSeed,
  saltedDealSeed,
  seedHash,
  selectShape,
  SHAPE_MAP,
  SHAPES,
  TOTAL_WEIGHT,
} from '../src/index.ts';
import vectors from './vectors.json';

const ids = (shapes) => shapes.map((shape) => shape.id);

test('there are 23 shapes of total weight 154', () => {
  expect([SHAPES.length, TOTAL_WEIGHT]).toEqual([23, 154]);
  expect(SHAPE_MAP.L3B).toMatchObject({
    family: 'bigL',
    width: 3,
    height: 2,
    cellCount: 4,
    spawnWeight: 5,
  });
});

test.each(vectors.generators)('the generator gives the vector for $seed', ({ seed, outputs }) => {
  const rng = new DeterministicRNG(BigInt(seed));
  expect(outputs.map(() => rng.next() * 2 ** 32)).toEqual(
    outputs.map((output) => Number(BigInt(output) >> 32n)),
  );
});

test('the generator agrees with the xorshift package, and nextInt is exact', () => {
  const property = fc.property(
    fc.bigInt(0n, 2n ** 256n - 1n),
    fc.integer({ min: 1, max: 2 ** 31 }),
    (seed, max) => {
      const hash = new DataView(keccak_256(toWord(seed)).buffer);
      const theirs = new xorshift.constructor([0, 4, 8, 12].map((at) => hash.getUint32(at)));
      const ours = new DeterministicRNG(seed);
      for (const bound of Array.from({ length: 60 }, (_, step) => (step % 2 ? max : 154))) {
        expect(ours.nextInt(bound)).toBe(
          Number((BigInt(theirs.randomint()[0]) * BigInt(bound)) >> 32n),
        );
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([-1n, 2n ** 256n])('a seed of %s is refused', (seed) => {
  expect(() => new DeterministicRNG(seed)).toThrow('from 0 to 2^256 - 1');
});

test('shapes come as often as their weights say', () => {
  const rng = new DeterministicRNG(5n);
  const counts = SHAPES.map(() => 0);
  for (let draw = 0; draw < 154_000; draw++) counts[selectShape(rng).index]++;
  const chiSquared = SHAPES.reduce(
    (sum, { index, spawnWeight }) =>
      sum + (counts[index] - spawnWeight * 1000) ** 2 / (spawnWeight * 1000),
    0,
  );
  // 22 degrees of freedom, at p = 0.001.
  expect(chiSquared).toBeLessThan(48.3);
});

test.each(vectors.games)('the first trios of $seed', ({ seed, firstTrios }) => {
  const rng = new DeterministicRNG(BigInt(seed));
  expect(firstTrios.map(() => ids(dealThree(rng)))).toEqual(firstTrios);
});

test('each kind of game has its deal seed', () => {
  const { ranked, live } = vectors;
  expect(seedHash(ranked.seed, ranked.player)).toBe(ranked.seedHash);
  expect(saltedDealSeed(ranked.seed, ranked.salt)).toBe(BigInt(ranked.dealSeed));
  expect(
    ids(dealThree(new DeterministicRNG(liveDealSeed(live.blockHash, BigInt(live.gameId))))),
  ).toEqual(live.trio);
  expect([86_399, 86_400].map(dailyDealSeed)).toEqual([0n, 1n]);
});
