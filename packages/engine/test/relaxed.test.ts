import { expect, test } from 'vitest';
import {
  createGrid,
  dealThree,
  decodeReplay,
  DeterministicRNG,
  encodeReplay,
  GameSession,
  playReplay,
  RELAXED_RULES_VERSION as rulesVersion,
  SHAPE_MAP,
  solveTray,
  type Trio,
} from '../src/index.ts';
import { toGrid } from './boards.ts';
import { playBadly } from './bots.ts';

const trioOf = (...ids: string[]) => ids.map((id) => SHAPE_MAP[id]!) as Trio;
const rowsOf = (...rows: string[]) =>
  toGrid([...rows, ...Array(9 - rows.length).fill('.........')]);
/** A game that is dealt nothing but single blocks. */
const singles = (startGrid, version = rulesVersion) =>
  new GameSession(0n, { rulesVersion: version, startGrid, trios: () => trioOf('S1', 'S1', 'S1') });
const play = (game, row, col) =>
  game.placePiece(game.currentPieces.findIndex(Boolean), row, col).scoreEvent;

test('each trio is the generator’s next that can be placed whole', () => {
  let passedOver = 0;
  for (let deal = 1n; deal <= 60n; deal++) {
    const rng = new DeterministicRNG(deal);
    const game = new GameSession(deal, { rulesVersion });
    const { moveHistory } = playBadly(new GameSession(deal, { rulesVersion }), deal);
    for (const [index, { pieceIndex, row, col }] of moveHistory.entries()) {
      if (index % 3 === 0) {
        let trio = dealThree(rng);
        for (let draw = 1; draw < 20 && !solveTray(game.grid, trio); draw++, passedOver++)
          trio = dealThree(rng);
        expect(game.currentPieces).toEqual(trio);
      }
      game.placePiece(pieceIndex, row, col);
    }
  }
  expect(passedOver).toBeGreaterThan(10);
});

test.each([
  [18, 'S1'],
  [19, 'S1'],
  [20, 'O3'],
])('if the first trio that fits is draw %i, counted from 0, the tray holds %s', (first, id) => {
  const startGrid = createGrid().map((_, cell) => cell % 2);
  const trios = (draw) => (draw < first ? trioOf('O3', 'S1', 'S1') : trioOf('S1', 'S1', 'S1'));
  const game = new GameSession(0n, { rulesVersion, startGrid, trios });
  expect([game.currentPieces[0]!.id, game.dealCount]).toEqual([id, 1]);
});

test('a streak outlasts two moves that clear nothing, and not a third', () => {
  const game = singles(rowsOf('########.', '########.', '########.', '#........'));
  const moves = [
    [0, 8],
    [5, 0],
    [5, 1],
    [1, 8],
    [5, 2],
    [5, 3],
    [5, 4],
    [2, 8],
  ];
  const seen = moves.map(([row, col]) => [play(game, row, col).totalPoints, game.comboStreak]);
  expect(seen.join(' ')).toBe('141,1 1,1 1,1 191,2 1,2 1,2 1,0 141,1');
  expect(game.longestStreak).toBe(2);
});

test('an empty board earns 300 more, and nothing under version 1', () => {
  const scoreUnder = (version) => play(singles(rowsOf('########.'), version), 0, 8);
  expect(scoreUnder(2)).toMatchObject({ totalPoints: 441, emptyBoardBonus: 300 });
  expect(scoreUnder(1).totalPoints).toBe(141);
  expect(scoreUnder(1)).not.toHaveProperty('emptyBoardBonus');
});

test('a link carries the rules and the starting board, which play leaves as it was', () => {
  const startGrid = rowsOf('###...###', '.#.....#.');
  const game = playBadly(new GameSession(5n, { rulesVersion, startGrid }));
  const replay = { rulesVersion, deal: 5n, moves: game.moveHistory, startGrid };
  const read = decodeReplay(encodeReplay(replay));
  expect(read).toEqual({ ...replay, startGrid: rowsOf('###...###', '.#.....#.') });
  expect(playReplay(read).score).toBe(game.score);
});

test.each([
  ['a full line', rowsOf('#########')],
  ['a colour that does not exist', createGrid().fill(9, 0, 1)],
])('a link whose starting board has %s is refused', (_fault, startGrid) => {
  const code = encodeReplay({ rulesVersion, deal: 5n, moves: [], startGrid });
  expect(() => decodeReplay(code)).toThrow('damaged');
});

test('a game cannot be opened under rules that do not exist', () => {
  expect(() => new GameSession(1n, { rulesVersion: 3 })).toThrow('no rules version 3');
});
