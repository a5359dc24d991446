import { expect, test } from 'vitest';
import { checkTranscription, readSource } from '../proofs/source.ts';

const replay = readSource('libraries/Replay.sol');

test('the proofs’ transcription is level with the source, whatever its comments', () => {
  expect(() => checkTranscription(replay.replaceAll('// ', '// Reworded: '))).not.toThrow();
});

test.each([
  ['_playWords', 'shr(48, open)', 'shr(32, open)'],
  ['_playWords', 'rows := shr(9, rows)', 'rows := shr(9, rows) cols := 0'],
  ['cover', 'open ^ cells', 'open | cells'],
  ['_countCells', '% 255', '% 256'],
])('a change to %s stops the proofs: %s', (name, before, after) => {
  expect(() => checkTranscription(replay.replace(before, after))).toThrow(
    `${name} in Replay.sol has changed`,
  );
});
