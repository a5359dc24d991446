// A week of Classic at 200 gwei, on PostgreSQL and default settings, with a twentieth of the target's crowd.
import * as api from '@blokaz/api';
import { classicDealSeed, DeterministicRNG, GameSession, seedHash } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { setTimeout } from 'node:timers/promises';
import { parseEventLogs, stringify, type Address, type Hex, type LocalAccount } from 'viem';
import { getBlockNumber, getContractEvents, getTransactionReceipt, getBalance } from 'viem/actions';
import { checkMoves } from '../apps/server/src/features/classic/takeGame.ts';
import { playWell } from '../packages/engine/test/bots.ts';
import { commitPlayer } from '../packages/sdk/test/classic.ts';
import { crowdOf, gameData, sendAll } from '../packages/sdk/test/crowd.ts';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { startCeloNode } from '../packages/sdk/test/node.ts';
import { fundSponsor, spawnServer, SPONSOR } from '../packages/sdk/test/server.ts';
import type { World } from '../packages/sdk/test/world.ts';
import type { Phone } from './browser.ts';
import { median, report } from './report.ts';

const TARGET = 10_000;
const PLAYERS = 500;
const NEW = PLAYERS / 5;
const GAMES = 5;
const AT_ONCE = 10;
const CELO_PER_GAS = 200e-9;
/** Of the default 200 CELO a day, what free play may use, and what it and upkeep may use together. */
const BUDGET = { free: 140, all: 190 };

interface Player {
  player: Address;
  key: LocalAccount;
  salt: Hex;
  dealt: number;
  longest: number;
}

/** A game's length is log-normal: half last under 50 moves, and one in a thousand over 430. */
function drawLength(rng: DeterministicRNG) {
  const normal = Math.sqrt(-2 * Math.log(1 - rng.next())) * Math.cos(2 * Math.PI * rng.next());
  return Math.ceil(50 * Math.exp(0.7 * normal));
}

const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);

/** The lengths of the games that enter an empty top 50 in its first days, if a longer game scores more. */
function modelTop(players: number, days = 1) {
  const rng = new DeterministicRNG(2n);
  const top = new Map<number, number>();
  const entered: number[] = [];
  for (let game = 0; game < GAMES * players * days; game++) {
    const [player, length] = [Math.floor(game / GAMES) % players, drawLength(rng)];
    const [last, lowest] = [...top].reduce((a, b) => (b[1] < a[1] ? b : a), [0, Infinity]);
    if (length <= (top.get(player) ?? (top.size < 50 ? 0 : lowest))) continue;
    if (!top.has(player) && top.size === 50) top.delete(last);
    top.set(player, length);
    entered.push(length);
  }
  return entered;
}

/** Players who committed in an earlier week. */
async function commitRegulars(world: World): Promise<Player[]> {
  const all = crowdOf(PLAYERS - NEW).map((player) => ({ player, key: world.guest().account }));
  const receipts = await sendAll(
    world,
    all.map(({ player, key }) => ({
      from: player,
      data: gameData('commitSeed', seedHash(sdk.seedOfKey(key.address), player)),
    })),
  );
  return receipts.map(({ logs }, index) => {
    const [committed] = parseEventLogs({ abi: sdk.gameAbi, eventName: 'SeedCommitted', logs });
    return { ...all[index]!, salt: committed!.args.salt, dealt: 0, longest: 0 };
  });
}

/** The gas of each transaction that emitted an event from this block on. */
async function gasOf(world: World, eventName: 'SeedCommitted' | 'ScoreSubmitted', fromBlock) {
  const logs = await getContractEvents(world.client, { abi: sdk.gameAbi, eventName, fromBlock });
  const receipts = logs.map((log) =>
    getTransactionReceipt(world.client, { hash: log.transactionHash }),
  );
  return (await Promise.all(receipts)).map(({ gasUsed }, index) => ({
    gas: Number(gasUsed),
    moves: Number(logs[index]!.args['moveCount']),
  }));
}

/** The least-squares line of gas against moves. */
function fitLine(records: { gas: number; moves: number }[]) {
  const [gas, moves] = (['gas', 'moves'] as const).map(
    (name) => sum(records.map((record) => record[name])) / records.length,
  ) as [number, number];
  const slope =
    sum(records.map((record) => (record.moves - moves) * (record.gas - gas))) /
    sum(records.map((record) => (record.moves - moves) ** 2));
  return (length: number) => gas + slope * (length - moves);
}

async function playWeek(world: World, blokaz: sdk.Blokaz, crowd: Player[]) {
  const rng = new DeterministicRNG(1n);
  const week = Number(await sdk.getCurrentEpoch(blokaz));
  const head = () => getBlockNumber(world.client, { cacheTime: 0 });
  let looks = 0;
  /** The bench looks far more often than one address may. */
  async function readTop() {
    const headers = { 'X-Forwarded-For': `10.9.0.${looks++ & 255}` };
    const response = await fetch(`${blokaz.server!.url}/api/v1/weeks/${week}?limit=50`, {
      headers,
    });
    const { block, items } = await response.json();
    return { block: BigInt(block), items: items.map(({ gameId }) => ({ gameId: BigInt(gameId) })) };
  }
  let refused = 0;

  async function post(path: string, body: unknown, visitor: number) {
    const headers = { 'X-Forwarded-For': `10.0.${visitor >> 8}.${visitor & 255}` };
    const request = { method: 'POST', headers, body: stringify(body) };
    const response = await fetch(`${blokaz.server!.url}/api/v1/${path}`, request);
    if (!response.ok) refused++;
    return response.json();
  }
  async function untilIndexed() {
    const block = await head();
    while ((await readTop()).block < block) await setTimeout(20);
  }
  async function untilKept() {
    while ((await readTop()).items.some(({ gameId }) => api.isServerGame(gameId))) {
      await world.wait(1);
      await setTimeout(100);
    }
  }
  async function arrive(visitor: number): Promise<Player> {
    const relay = (call) => post('relay', { chainId: 31_337, call }, visitor);
    return { ...(await commitPlayer(world, blokaz, { relay })), dealt: 0, longest: 0 };
  }
  async function visit(one: Player, visitor: number) {
    for (let game = 0; game < GAMES; game++) {
      const [number, length] = [one.dealt++, drawLength(rng)];
      const deal = classicDealSeed(sdk.seedOfKey(one.key.address), one.salt, number);
      // The server does not replay a game that is no best, so one move stands in for it.
      const played = playWell(new GameSession(deal), length > one.longest ? length : 1, 4);
      one.longest = Math.max(one.longest, played.piecesPlaced);
      const { moveHistory: moves, score } = played;
      const game = { player: one.player, number, moves, score, week };
      await post('games', await sdk.signGame(blokaz, one.key, game), visitor);
    }
  }

  const days = [];
  for (let day = 0; day < 7; day++) {
    const first = (await head()) + 1n;
    const balance = await getBalance(world.client, { address: SPONSOR });
    const returning = crowd.slice(-(PLAYERS - NEW));
    for (let from = 0; from < PLAYERS; from += AT_ONCE) {
      const arriving = Array.from({ length: AT_ONCE / 5 }, (_, index) => arrive(from + index));
      const newcomers = await Promise.all(arriving);
      crowd.push(...newcomers);
      await untilIndexed();
      const present = [...newcomers, ...returning.splice(0, AT_ONCE - newcomers.length)];
      await Promise.all(present.map((one, index) => visit(one, from + index)));
      await untilKept();
    }
    const [commitments, records] = await Promise.all(
      (['SeedCommitted', 'ScoreSubmitted'] as const).map((name) => gasOf(world, name, first)),
    );
    const spent = Number(balance - (await getBalance(world.client, { address: SPONSOR }))) / 1e18;
    days.push({ commitments: commitments!, records: records!, spent });
    if (day < 6) await world.wait(86_400);
  }
  const onChain = await sdk.getLeaderboard(blokaz, BigInt(week));
  const { items } = await readTop();
  const missing = items.filter(({ gameId }, rank) => gameId !== onChain[rank]?.gameId).length;
  return { days, refused, missing };
}

function reportWeek({ days, refused, missing }: Awaited<ReturnType<typeof playWeek>>) {
  const celoOf = (sent: { gas: number }[]) => sum(sent.map(({ gas }) => gas)) * CELO_PER_GAS;
  for (const [day, { commitments, records, spent }] of days.entries()) {
    const what = `${commitments.length} commitments and ${records.length} top scores`;
    report(`day ${day + 1} of ${PLAYERS} players: ${what}`, spent, 'CELO');
  }
  report('requests refused', refused, '', { most: 0 });
  report('rows of the top 50 that the chain lacks', missing, '', { most: 0 });

  const games = 7 * PLAYERS * GAMES - sum(days.map(({ records }) => records.length));
  const unexplained = sum(
    days.map(({ commitments, records, spent }) => spent - celoOf(commitments) - celoOf(records)),
  );
  const perGame = Math.round(unexplained / CELO_PER_GAS / games);
  report('a returning player’s game outside the top 50', Math.abs(perGame), 'gas', { most: 0 });
  const newcomer = Math.max(...days.flatMap((day) => day.commitments.map(({ gas }) => gas)));
  report('a new player, to a first score outside it', newcomer, 'gas', { most: 210_000 });

  // The first day is the dearest, since its board starts empty.
  const gasFor = fitLine(days.flatMap(({ records }) => records));
  function scale(players: number) {
    const entered = modelTop(players);
    const free = (players / 5) * newcomer * CELO_PER_GAS;
    return { count: entered.length, free, all: free + sum(entered.map(gasFor)) * CELO_PER_GAS };
  }
  for (const players of [PLAYERS, TARGET]) {
    const { count, all } = scale(players);
    report(`scaled: day 1 of ${players} players, with ${count} top scores`, all, 'CELO');
  }
  for (const players of [1000, 10_000, 100_000]) {
    const weeksTop = sum(modelTop(players, 7).map(gasFor)) * CELO_PER_GAS;
    report(`scaled: 30 days of ${players} players, new players`, 30 * scale(players).free, 'CELO');
    report('  and the top 50', (30 / 7) * weeksTop, 'CELO');
  }
  const fits = ({ free, all }) => free <= BUDGET.free && all <= BUDGET.all;
  let served = 0;
  while (fits(scale(served + 1000))) served += 1000;
  report('scaled: players a day that the budget serves', served, '', { least: TARGET });
}

async function benchCheck(world: World) {
  const key = world.guest().account;
  const games: [bigint, sdk.SignedGame][] = [];
  for (let deal = 1n; games.length < 200; deal++) {
    const { moveHistory: moves, score } = playWell(new GameSession(deal), 150, 4);
    if (moves.length < 150) continue;
    const played = { player: key.address, number: 0, moves, score, week: 0 };
    games.push([deal, await sdk.signGame(world.blokaz, key, played)]);
  }
  const times: number[] = [];
  for (const [deal, signed] of games) {
    const start = performance.now();
    await sdk.findGameSigner(signed, { chainId: 31_337, game: world.addresses.BlokzGame });
    checkMoves(deal, signed);
    times.push(performance.now() - start);
  }
  report('checking the signature and moves of a 150-move game', median(times), 'ms', { most: 5 });
}

export async function benchClassic(world: World) {
  await benchCheck(world);
  const crowd = await commitRegulars(world);
  await world.wait(sdk.WEEK_SECONDS - ((await sdk.getChainTime(world.blokaz)) % sdk.WEEK_SECONDS));
  const node = await startCeloNode(world);
  const database = await createDatabase('PostgreSQL');
  await fundSponsor(world);
  const server = await spawnServer(world, database, { RPC_URLS: node.url, RATE_LIMIT: '' });
  try {
    reportWeek(await playWeek(world, { ...node.blokaz, server: { url: server.url } }, crowd));
  } finally {
    await server.kill();
    node.stop();
    await database.drop();
  }
}

/** Counts the frames from the press of `Play again` until a ranked game's first trio is there, with no network. */
export async function benchPlayAgain({ site, page, board }: Phone) {
  await site.startServer();
  await page.goto('/ranked');
  await page.getByRole('button', { name: 'Start ranked game' }).click();
  const frames: number[] = [];
  while (frames.length < 10) {
    await board.play(1);
    await board.endGame();
    await page.getByText(/Score checked|not recorded|offline/).waitFor();
    await page.context().setOffline(true);
    const again = page.getByRole('button', { name: 'Play again' });
    await again.click({ trial: true });
    const waited = await again.evaluate(async (button: HTMLElement) => {
      button.click();
      for (let frame = 1; ; frame++) {
        await new Promise(requestAnimationFrame);
        const said = document.querySelector('[role=application] + p')?.textContent;
        if (said?.includes('Tray. ') && !said.includes('Game over')) return frame;
      }
    });
    frames.push(waited);
  }
  report('frames from Play again to the first trio, worst of 10', Math.max(...frames), '', {
    most: 1,
  });
}
