import { packTurn } from '@blokaz/engine';
import { hashTurn, roundTimesOf } from '@blokaz/sdk';
import { expect, test } from 'vitest';
import { digestOf } from '../../../packages/sdk/test/seals.ts';
import { ownTurnsOf } from '../src/features/tournaments/arena/ownGame.ts';
import { toScript } from '../src/features/tournaments/arena/script.ts';
import { createFollower } from '../src/game/play/state.ts';

const arena = { firstDealAt: 3000, rounds: 10, turnSeconds: 18 } as never;
const player = `0x${'1'.repeat(40)}`;
const turnOf = (round: number, more = {}) =>
  ({
    round,
    player,
    moves: 7 + round,
    salt: `0x${'2'.repeat(64)}`,
    isFinal: true,
    isTold: true,
    ...more,
  }) as never;
const sealsOf = (sealed, time: number) =>
  ({
    player,
    time,
    rounds: sealed.map(({ round }) => round),
    digest: digestOf(sealed.map(hashTurn)),
  }) as never;
const { sealBy } = roundTimesOf(arena, 0);
const read = (facts) =>
  ownTurnsOf({ arena, saved: [turnOf(0)], round: 0, isTimeUp: false, ...facts }).map(
    ({ status, moves }) => `${status} ${moves}`,
  );

test.each([
  [{ saved: [] }, 'open 0'],
  [{ saved: [turnOf(0, { isFinal: false })] }, 'open 7'],
  [{ saved: [turnOf(0, { isFinal: false })], isTimeUp: true }, 'sealing 7'],
  [{ saved: [], isTimeUp: true }, 'missed 0'],
  // The server's word alone never makes a turn safe, and a node that lags never makes it lost.
  [{ seals: sealsOf([], sealBy) }, 'sealing 7'],
  [{ seals: sealsOf([], sealBy + 1) }, 'unsealed 0'],
  [{ seals: sealsOf([turnOf(0)], sealBy) }, 'sealed 7'],
  [{ takenRound: 0 }, 'elsewhere null'],
  [{ saved: [], seals: sealsOf([turnOf(0)], sealBy) }, 'elsewhere null'],
  [{ seals: sealsOf([turnOf(0, { moves: 9 })], sealBy + 1), shown: [9] }, 'elsewhere 9'],
])('%j is shown as %s', (facts, expected) => {
  expect(read(facts)).toEqual([expected]);
});

test('the board follows the turns that count, as far as their deal is known', () => {
  const seeds = { 0: '0x01', 1: '0x02' } as const;
  const corner = packTurn([{ pieceIndex: 0, row: 0, col: 0 }]);
  const follow = createFollower();
  const game = (turns: number[], isOpen: boolean, known = seeds) =>
    follow(toScript(known, turns, isOpen));
  expect(game([corner], true).tray.filter(Boolean)).toHaveLength(2);
  expect(game([corner], false).tray.filter(Boolean)).toHaveLength(0);
  expect(game([corner, 0], true)).toMatchObject({ moveCount: 1, fits: [true, true, true] });
  expect(game([0, 0], true).moveCount).toBe(0);
  // A round that was missed does not hold up the next for want of its deal.
  expect(game([0, 0], true, { 1: '0x02' } as never).tray).toEqual(game([0, 0], true).tray);
  expect(game([corner, 0], true, { 1: '0x02' } as never).tray).toEqual([null, null, null]);
});
