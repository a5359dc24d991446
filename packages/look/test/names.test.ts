import { expect, test } from 'vitest';
import { ADJECTIVES, ANIMALS, generateName, prefixesOfName } from '../src/index.ts';

test('a generated name never changes', () => {
  expect(['0x000000', '0x70997970', '0xFFFFFF'].map(generateName)).toEqual([
    'Agile Alpaca 1000',
    'Grand Deer 3425',
    'Witty Zebra 5095',
  ]);
});

test('each pair of words is its own, and leads back to its addresses however it is typed', () => {
  expect(new Set(ADJECTIVES.flatMap((first) => ANIMALS.map((second) => first + second))).size).toBe(
    4096,
  );
  for (const prefix of ['0x000000', '0x709979', '0x0a0fff', '0xffffff']) {
    const name = generateName(prefix);
    for (const typed of [name, ` ${name.toUpperCase()} `, name.replaceAll(' ', '')])
      expect(prefixesOfName(typed)).toEqual([prefix, prefix]);
  }
  for (const typed of [
    'Agile',
    'Agile Alp 1',
    'Agile Alpaca 0999',
    'Agile Alpaca 5096',
    'Agile Yak 1000',
    '',
  ])
    expect(prefixesOfName(typed)).toBeUndefined();
});

test('the start of a generated name leads to exactly the names that start so', () => {
  expect([ANIMALS.toSorted(), ADJECTIVES.toSorted()]).toEqual([ANIMALS, ADJECTIVES]);
  const ends = (typed: string) => prefixesOfName(typed)!.map(generateName);
  expect(ends('amber badger')).toEqual(['Amber Badger 1000', 'Amber Badger 5095']);
  expect(ends('amber badger 34')).toEqual(['Amber Badger 3400', 'Amber Badger 3499']);
  expect(ends('Amber B')).toEqual(['Amber Badger 1000', 'Amber Bison 5095']);
});
