// The coach: whether it ranks simulated players, whether its advice pays, and how long it takes.
import {
  DeterministicRNG,
  encodeReplay,
  GameSession,
  measureReview,
  playReplay,
  reviewGame,
  type Replay,
  type TurnOutcome,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { readdirSync, readFileSync } from 'node:fs';
import { longGame } from '../packages/engine/test/bots.ts';
import { PLAYERS, simulate } from '../packages/engine/test/players.ts';
import { DIST, type World } from '../packages/sdk/test/world.ts';
import { onPhone, pause, type Phone } from './browser.ts';
import { withServer } from './index.ts';
import { median, percentile, report } from './report.ts';

const DEALS = Array.from({ length: 60 }, (_, index) => BigInt(index + 1));
const MOVES = 150;
const ROUNDS = 5;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function benchRanking() {
  const rows = Object.entries(PLAYERS).map(([name, player]) => {
    const games = DEALS.map((deal) => simulate(player, deal, MOVES));
    const figures = games.map((game) => measureReview(reviewGame(game)).accuracy! / 10);
    return { name, figures, score: mean(games.map(({ score }) => score)), accuracy: mean(figures) };
  });
  for (const { name, figures, score, accuracy } of rows.toSorted((a, b) => a.score - b.score)) {
    report(`a simulated player that ${name}`, score, 'points');
    const [low, high] = [0.1, 0.9].map((share) => Math.round(percentile(figures, share)));
    report(`  its accuracy, from ${low} to ${high} in 4 games of 5`, accuracy, '%');
  }
  const pairs = rows.flatMap((one) =>
    rows.filter(({ score }) => one.score > score).map((weaker) => one.accuracy > weaker.accuracy),
  );
  const what = `pairs of ${pairs.length} in which the higher score is more accurate`;
  report(what, pairs.filter(Boolean).length, '', { least: pairs.length - 2 });
}

/** A player who does not share the evaluator plays on from both boards, with the same fresh trios. */
function benchAdvice() {
  const player = PLAYERS['is tidy, a piece at a time']!;
  function playOn(game: Replay, turn: number, { moves, points }: TurnOutcome) {
    const { grid } = playReplay({ ...game, moves: [...game.moves.slice(0, 3 * turn), ...moves] });
    const deal = (game.deal as bigint) * 1000n + BigInt(turn);
    const next = new GameSession(deal, { startGrid: grid, moveLimit: 30 });
    while (!next.isGameOver)
      for (const { pieceIndex, row, col } of player(next, new DeterministicRNG(deal)))
        next.placePiece(pieceIndex, row, col);
    return points + next.score;
  }
  const turns = DEALS.flatMap((deal) => {
    const game = simulate(player, deal, MOVES);
    return [...reviewGame(game)].flatMap(({ turn, played, better, loss }) =>
      better && played.health > 0
        ? { loss, gain: playOn(game, turn, better) - playOn(game, turn, played) }
        : [],
    );
  });
  for (const [from, to] of [
    [1, 300],
    [300, 800],
    [800, Infinity],
  ] as const) {
    // prettier-ignore
    const gains = turns.filter(({ loss }) => loss >= from && loss < to).map(({ gain }) => gain);
    report(
      `the better way’s gain, in ${gains.length} turns of loss ${from} and up`,
      mean(gains),
      'points',
      { least: 0 },
    );
  }
}

/** Runs the built worker's script as the page's own, where DevTools does slow it. */
async function timeOnPage({ page }: Phone, replay: Replay) {
  const assets = new URL('site/assets/', DIST);
  const name = readdirSync(assets).find((file) => file.startsWith('worker-'))!;
  await page.goto('/robots.txt');
  const data = `{ replay: { rulesVersion: 1, deal: ${replay.deal}n, moves: ${JSON.stringify(replay.moves)} } }`;
  return page.evaluate<number>(`{
    const start = performance.now();
    let trios;
    window.postMessage = (reply) => (trios = reply.answer?.trios);
    ${readFileSync(new URL(name, assets), 'utf8')};
    dispatchEvent(new MessageEvent('message', { data: ${data} }));
    if (!trios) throw new Error('The script gave no review');
    performance.now() - start;
  }`);
}

/** Presses Review on a replay, and then a key every 25 ms until the result is up, or for `mostKeys`. */
async function timeInApp({ page }: Phone, replay: Replay, mostKeys = 0) {
  await page.goto(`/replay#${encodeReplay(replay)}`);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.evaluate(`{
    const seen = (window.seen = { waits: [] });
    addEventListener('click', (event) => (seen.pressed = event.timeStamp), true);
    addEventListener('keydown', (event) => seen.waits.push(performance.now() - event.timeStamp));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      seen.asked = performance.now();
      this.addEventListener('message', () => (seen.answered = performance.now()));
      postMessage.call(this, request);
    };
    new MutationObserver(() => {
      if (document.getElementById('result')) requestAnimationFrame(() => (seen.shown ??= performance.now()));
    }).observe(document.body, { childList: true, subtree: true });
  }`);
  await page.getByRole('link', { name: 'Review' }).click();
  const presses: Promise<void>[] = [];
  let isShown = false;
  const showing = page.waitForFunction(() => Reflect.get(window, 'seen').shown, null, {
    polling: 100,
    timeout: 120_000,
  });
  void showing.then(() => (isShown = true));
  for (; !isShown && presses.length < mostKeys; await pause(25))
    presses.push(page.keyboard.press('a'));
  await Promise.all([showing, ...presses]);
  const { pressed, asked, answered, shown, waits } = await page.evaluate('seen');
  return { whole: shown - pressed, worker: answered - asked, waits, sent: presses.length };
}

async function benchScreen(phone: Phone) {
  const gameOf = (moveCount: number) => ({
    rulesVersion: 1,
    deal: 1n,
    moves: longGame(1n, moveCount).moveHistory,
  });
  const game = gameOf(MOVES);
  async function measure(rate: number) {
    await phone.devtools.send('Emulation.setCPUThrottlingRate', { rate });
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({ ...(await timeInApp(phone, game)), onPage: await timeOnPage(phone, game) });
    return (name: 'whole' | 'worker' | 'onPage') => median(rounds.map((one) => one[name]));
  }
  const full = await measure(1);
  const slowed = await measure(4);
  report('a 150-move game, from the press to the result', full('whole'), 'ms');
  report('  the worker’s part', full('worker'), 'ms');
  report('  the worker’s script on the page’s own thread', full('onPage'), 'ms');
  report('the same with the CPU slowed 4 times', slowed('whole'), 'ms', { most: 2000 });
  report('  the worker’s part', slowed('worker'), 'ms');
  report('  the worker’s script on the page’s own thread', slowed('onPage'), 'ms');
  const allSlowed = slowed('whole') - slowed('worker') + slowed('onPage');
  report('  the whole, with that in place of the worker’s part', allSlowed, 'ms', { most: 2000 });

  for (const replay of [game, gameOf(3000)]) {
    const { whole, waits, sent } = await timeInApp(phone, replay, Infinity);
    report(`${replay.moves.length} moves, slowed, while ${sent} keys are pressed`, whole, 'ms');
    report('  keys dropped', sent - waits.length, '', { most: 0 });
    report('  the median wait of a key', median(waits), 'ms');
    report('  the longest', Math.max(...waits), 'ms');
  }
}

/** Asks for a board again and again, while the server reviews the longest game that there can be. */
async function benchServer(world: World) {
  const { gameId } = await world.recordGame(1, 3000);
  const week = await sdk.getCurrentEpoch(world.blokaz);
  await withServer(world, async ({ url, psql }) => {
    async function askUntilReviewed() {
      const times: number[] = [];
      for (let review; !review; await pause(10)) {
        const start = performance.now();
        const response = await fetch(`${url}/api/v1/weeks/${week}/players/${world.accounts[1]}`);
        review = (await response.json()).row?.review;
        times.push(performance.now() - start);
      }
      return times;
    }
    // The first time, the server is also starting up.
    await askUntilReviewed();
    await psql(`update reviews set version = 0 where game_id = ${gameId}`);
    const start = performance.now();
    const times = await askUntilReviewed();
    report('the server’s review of a 3,000-move game', (performance.now() - start) / 1000, 's');
    report('  a request meanwhile, at the median', median(times), 'ms');
    report('  at the 99th percentile', percentile(times, 0.99), 'ms');
  });
}

export async function benchReview(world: World) {
  benchRanking();
  benchAdvice();
  await onPhone(world, benchScreen);
  await benchServer(world);
}
