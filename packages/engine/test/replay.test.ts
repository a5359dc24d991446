import { expect, test } from 'vitest';
import {
  decodeReplay,
  encodeReplay,
  GameSession,
  playReplay,
  UnknownVersionError,
} from '../src/index.ts';
import { playBadly } from './bots.ts';

const deal = 2n ** 256n - 1n;
const replay = { rulesVersion: 1, deal, moves: playBadly(new GameSession(deal)).moveHistory };
const code = encodeReplay(replay);
const filler = (length) => Array.from({ length }, () => replay.moves[0]);

test('a code holds a replay whole', () => {
  for (const whole of [
    replay,
    { ...replay, deal: [1n, deal] },
    { ...replay, moves: filler(10_000) },
  ]) {
    expect(decodeReplay(encodeReplay(whole))).toEqual(whole);
  }
});

test('a code of format 1 keeps opening', () => {
  const first = { rulesVersion: 1, deal: 1n, moves: [{ pieceIndex: 2, row: 0, col: 0 }] };
  expect(encodeReplay(first)).toMatchInlineSnapshot(
    `"AQEAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGi6Y7psg"`,
  );
});

test('spaces and line breaks from mail and chat are ignored', () => {
  expect(
    decodeReplay(` ${code.slice(0, 20)}\r\n${code.slice(20, 40)}%20${code.slice(40)}\n`),
  ).toEqual(replay);
});

test('every cut is called a cut, and every changed letter is caught', () => {
  for (let at = 0; at < code.length; at++) {
    expect(() => decodeReplay(code.slice(0, at))).toThrow('cut short');
    for (const letter of [code[at] === 'Q' ? 'g' : 'Q', '*']) {
      expect(() => decodeReplay(code.slice(0, at) + letter + code.slice(at + 1))).toThrow(
        /replay link/,
      );
    }
  }
});

test('more than 10,000 moves are refused', () => {
  expect(() => encodeReplay({ ...replay, moves: filler(10_001) })).toThrow('10,000');
  expect(() => decodeReplay('A'.repeat(1_000_000))).toThrow('10,000');
  expect(() => decodeReplay(`AQEnEQAA${code}`)).toThrow('10,000');
});

test('a link of a later format, or too long for these rules, is unknown and not false', () => {
  expect(() => decodeReplay(`Ag${code.slice(2)}`)).toThrow(UnknownVersionError);
  // Both claim 10,001 moves: the first under rules version 3.
  expect(() => decodeReplay(`AQMnEQAA${code}`)).toThrow(UnknownVersionError);
  expect(() => decodeReplay(`AQEnEQAA${code}`)).not.toThrow(UnknownVersionError);
});

test('playing a replay names its first illegal move, or its unknown rules', () => {
  expect(() => playReplay({ ...replay, moves: filler(2) })).toThrow(
    'Move 2 is illegal: that piece was already placed.',
  );
  expect(() => playReplay({ ...replay, deal: [] })).toThrow('never dealt');
  expect(() => playReplay({ ...replay, rulesVersion: 3 })).toThrow('rules version 3');
});
