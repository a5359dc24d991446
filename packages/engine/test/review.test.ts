import { describe, expect, test } from 'vitest';
import { Board } from '../src/board.ts';
import { keccak } from '../src/bytes.ts';
import * as engine from '../src/index.ts';
import { GameSession, measureReview, playReplay, reviewGame, reviewTry } from '../src/index.ts';
import { healthOf, strainOf } from '../src/review/health.ts';
import { toGrid } from './boards.ts';
import { legalMoves, longGame, playBadly, playWell } from './bots.ts';
import { PLAYERS, simulate } from './players.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => BigInt(index + 1));
const review = (replay: engine.Replay) => [...reviewGame(replay)];

function played(deal: bigint, rulesVersion: number, play): engine.Replay {
  return { rulesVersion, deal, moves: play(new GameSession(deal, { rulesVersion })).moveHistory };
}

const GAMES = [1, 2].flatMap((rules) =>
  seeds(4).flatMap((deal) => [
    played(deal, rules, (game) => playBadly(game, deal)),
    played(deal, rules, (game) => playWell(game, 30, 2)),
  ]),
);

const REVIEWS = GAMES.map(review);

/** Deals, by the shapes of their first trios. */
const DEALS = { 'D2 D2 O2': 3591n, 'S1 S1 O2': 17898n, 'S1 O2 O2': 29189n, 'O2 O2 I3H': 2382n };

/** Each move is three digits: slot, row and column. */
const toMoves = (text: string) =>
  text.split(' ').map(([slot, row, col]) => ({ pieceIndex: +slot!, row: +row!, col: +col! }));

function dealt(rows: string[], trio: keyof typeof DEALS, moves: string, rulesVersion = 1) {
  return { rulesVersion, deal: DEALS[trio], startGrid: toGrid(rows), moves: toMoves(moves) };
}

const CHEQUERED = Array.from({ length: 9 }, (_, row) => (row % 2 ? '.#.#.#.#.' : '#.#.#.#.#'));

test('strain is the sum that its definition gives, cell by cell', () => {
  const luck = new engine.DeterministicRNG(1n);
  for (let round = 0; round < 200; round++) {
    const grid = engine.createGrid().map(() => Number(luck.nextInt(250) < round));
    const isEmpty = (row, col) => row in CHEQUERED && col in CHEQUERED && !grid[row * 9 + col];
    let filled = 0;
    let edges = 0;
    let cramp = 0;
    grid.forEach((colorId, cell) => {
      const row = Math.floor(cell / 9);
      const col = cell % 9;
      if (colorId) filled++;
      else
        for (const by of [-1, 1])
          edges += Number(!isEmpty(row + by, col)) + Number(!isEmpty(row, col + by));
    });
    for (const shape of engine.SHAPES) {
      const places = legalMoves(grid, [shape]).length;
      cramp += shape.spawnWeight * ([60, 30, 20, 14, 10, 7, 5, 3, 2, 1][places] ?? 0);
    }
    expect(strainOf(Board.from(grid))).toBe(12 * filled + 20 * Math.max(0, edges - 36) + cramp);
  }
  expect(healthOf(new Board())).toBe(100);
  expect(healthOf(Board.from(toGrid(CHEQUERED)))).toBeGreaterThan(0);
});

// Stored measures name their version. If this fails, raise `REVIEW_VERSION`, and pin the new results.
test('version 1 gives these results', () => {
  const long = { rulesVersion: 1, deal: 1n, moves: longGame(1n, 150).moveHistory };
  expect(measureReview(reviewGame(long))).toMatchInlineSnapshot(`
    {
      "accuracy": 777,
      "trios": 50,
      "version": 1,
    }
  `);
  expect(keccak(Buffer.from(JSON.stringify(REVIEWS)))).toMatchInlineSnapshot(
    `"0x2fa3b91b4cdf5f9a63a9749f503fbbb109cf3a6195598df548b3c2ccca172ef4"`,
  );
});

test('an outcome is what the rules make of its moves, and playing the better one loses nothing', () => {
  for (const [index, game] of GAMES.entries())
    for (const { turn, played, better, loss } of REVIEWS[index]!) {
      const before = game.moves.slice(0, 3 * turn);
      const start = playReplay({ ...game, moves: before });
      for (const { moves, points, lines, streak } of better ? [played, better] : [played]) {
        const end = playReplay({ ...game, moves: [...before, ...moves] });
        expect({ points, lines, streak }).toEqual({
          points: end.score - start.score,
          lines: end.totalLines - start.totalLines,
          streak: end.comboStreak,
        });
      }
      expect(loss > 0).toBe(better !== null);
      if (!better || turn % 4 !== 3) continue;
      expect(reviewTry(game, turn, better.moves)).toMatchObject({ loss: 0, played: better });
      expect(reviewTry(game, turn, played.moves)).toMatchObject({ loss, better });
    }
});

test('a better way gains in points, streak or health', () => {
  for (const { played, better } of REVIEWS.flat())
    if (better && better.health < played.health)
      expect(better.points > played.points || better.streak > 0).toBe(true);
});

test('a turn’s grade does not depend on the trios after it', () => {
  function liveGame(deal: bigint[]) {
    const game = new GameSession(0n, { trios: engine.trioSource(deal) });
    return review({ rulesVersion: 1, deal, moves: playWell(game, 15, 1).moveHistory });
  }
  const one = liveGame([1n, 2n, 3n, 4n, 5n]);
  const other = liveGame([1n, 2n, 3n, 14n, 15n]);
  expect(one.slice(0, 3)).toEqual(other.slice(0, 3));
  expect(one[2]!.better).not.toBeNull();
  expect(one[3]).not.toEqual(other[3]);
});

test('it follows the Relaxed rules, which pay for an empty board', () => {
  const rows = ['#####....', '#####....', ...Array(7).fill('.........')];
  const game = dealt(rows, 'D2 D2 O2', '005 106 207', 2);
  expect(review(game)).toMatchObject([
    {
      kind: 'graded',
      better: null,
      accuracy: 1000,
      played: { health: 100, points: 8 + 280 + 300 },
    },
  ]);
});

test('a player who beats the search is not marked down', () => {
  const game = simulate(PLAYERS['is tidy, a piece at a time']!, 1n, 12);
  // Trying every way finds this one, which the budget does not reach.
  const { played, ...grade } = reviewTry(game, 2, toMoves('071 174 277'));
  const found = review(game)[2]!.better!;
  expect(played.points + played.health).toBeGreaterThan(found.points + found.health);
  expect(grade).toMatchObject({ better: null, loss: 0, accuracy: 1000 });
});

describe('the last turn', () => {
  const whole = { ...GAMES[1]!, moves: GAMES[1]!.moves.slice(0, 18) };

  test('is not graded if the game stopped in the middle of it', () => {
    const turns = review({ ...whole, moves: whole.moves.slice(0, 7) });
    expect(turns.map(({ kind }) => kind)).toEqual(['graded', 'graded', 'unfinished']);
    expect(measureReview(turns).trios).toBe(2);
  });

  test('loses only points if the game stopped after it, since its board was never needed', () => {
    const onward = review(whole).slice(0, -1);
    const stopped = onward.map(
      ({ turn }) => review({ ...whole, moves: whole.moves.slice(0, 3 * turn + 3) })[turn]!,
    );
    for (const [turn, { played, better, loss }] of onward.entries())
      expect(stopped[turn]!.loss).toBe(
        better ? Math.max(0, Math.min(loss, better.points - played.points)) : 0,
      );
    expect(stopped.some(({ loss }, turn) => loss < onward[turn]!.loss)).toBe(true);
  });

  test('has no accuracy if it ran out of room needlessly, and no grade if it had to', () => {
    const rows = ['..#.#.#.#', '..##.#.#.', ...CHEQUERED.slice(2).with(0, '###.#.#.#')];
    expect(review(dealt(rows, 'S1 S1 O2', '000 101'))).toMatchObject([
      { kind: 'graded', accuracy: 0, played: { health: 0 }, better: { moves: { length: 3 } } },
    ]);
    const doomed = review(dealt(CHEQUERED, 'S1 O2 O2', '001'));
    expect(doomed).toMatchObject([{ kind: 'impossible', better: null }]);
    expect(measureReview(doomed)).toEqual({ version: 1, accuracy: null, trios: 0 });
  });
});

test('a turn with nothing to choose is left out', () => {
  const rows = ['..#.#.#.#', '..##.#.#.', '###.#.#.#', '...##.#.#', '####.#.#.'];
  const game = dealt(
    [...rows, '#.#.#.###', '.#.#.##..', '#.#.###..', '.#.#.####'],
    'O2 O2 I3H',
    '000 167 230',
  );
  expect(review(game)).toMatchObject([{ kind: 'forced' }]);
});

test('a game or a try that cannot be played is refused in words', () => {
  const game = GAMES[1]!;
  const [first] = game.moves;
  expect(() => review({ ...game, rulesVersion: 9 })).toThrow(engine.UnknownVersionError);
  expect(() => reviewTry(game, 0, [first!, first!])).toThrow(engine.ReplayError);
  expect(() => reviewTry(game, 0, game.moves)).toThrow('A turn has 3 moves, not 30');
  for (const turn of [-1, 10, 1 / 3])
    expect(() => reviewTry(game, turn, [])).toThrow(`This game has no turn ${turn}`);
});

test('it ranks simulated players by strength', () => {
  const names = Object.keys(PLAYERS);
  const results = [0, 4, 6, 7].map((index) => {
    const games = seeds(3).map((deal) => simulate(PLAYERS[names[index]!]!, deal, 30));
    return measureReview(games.flatMap(review)).accuracy!;
  });
  for (const [index, accuracy] of results.slice(1).entries())
    expect(accuracy).toBeGreaterThan(results[index]! + 100);
  expect(results.at(-1)).toBe(1000);
});
