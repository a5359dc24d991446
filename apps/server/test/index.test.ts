// The index, against the contracts' own views.
import { fleetCells, playReplay } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { createClient, type Address } from 'viem';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DATABASES, USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { playLive } from '../../../packages/sdk/test/live.ts';
import { startProxy } from '../../../packages/sdk/test/proxy.ts';
import { HOUR } from '../../../packages/sdk/test/world.ts';
import { follows, profiles } from '../src/db/schema/people.ts';
import { openDeployment } from '../src/deployment.ts';
import { createLog } from '../src/index.ts';
import { startIndex } from '../src/indexer/follow.ts';
import { startStage, until, untilLevel, USDC } from './stage.ts';

type Stage = Awaited<ReturnType<typeof startStage>>;
type Answer = Record<string, never>;

/** Asks a route, and leaves out what no view has: how fresh its answer is, and the reviews. */
const reader =
  ({ blokaz }: Stage) =>
  async (path: string, query = {}): Promise<Answer> => {
    const answer = await sdk.askServer<Answer>(blokaz, path, { query });
    for (const part of [answer, answer.row, answer.items, answer.standings].flat() as Answer[])
      delete part?.review;
    return { ...answer, ...({ block: undefined, isLive: undefined } as Answer) };
  };

async function caughtUp({ world }: Stage, index) {
  await world.client.mine({ blocks: 1 });
  await untilLevel(world, index);
}

async function readAll(stage: Stage, path: string, query = {}) {
  const all: Answer[] = [];
  for (let cursor; cursor !== 0n;) {
    const page = await reader(stage)(path, { ...query, cursor, limit: 2 });
    all.push(...(page.items as Answer[]));
    cursor = page.next;
  }
  return all;
}

async function expectViews(stage: Stage) {
  const { blokaz, accounts, addresses } = stage.world;
  const read = reader(stage);
  for (let id = 1n; ; id++) {
    const game = await sdk.getGame(blokaz, id);
    const found = await sdk.getReplay(blokaz, id);
    if (!game) {
      await expect(read(`games/${id}`)).rejects.toMatchObject({ code: 'not-found' });
      break;
    }
    const { replay, ...indexed } = await read(`games/${id}`);
    expect(indexed).toEqual(game);
    expect(replay).toEqual(found?.replay ?? null);
    if (replay) expect(playReplay(replay).score).toBe(game.score);
  }
  for (const phase of ['upcoming', 'running', 'finished'] as const) {
    const { items } = await sdk.listTournaments(blokaz, { phase });
    expect(await readAll(stage, 'tournaments', { phase })).toEqual(items);
    for (const tournament of items) {
      const standings = await sdk.getStandings(blokaz, tournament.id);
      expect(await read(`tournaments/${tournament.id}`)).toEqual({
        ...tournament,
        standings,
        next: 0n,
        lastPaid: standings[2]?.score ?? 0,
        hasScore: Boolean(standings[0]?.score),
      });
    }
  }
  for (const player of accounts.slice(0, 5)) {
    expect(await readAll(stage, 'games', { player })).toEqual(
      (await sdk.listGames(blokaz, { player })).items,
    );
    expect(await readAll(stage, 'tournaments', { player })).toEqual(
      (await sdk.listTournaments(blokaz, { player })).items,
    );
    for (const list of ['open', 'challenges', 'own'] as const)
      expect(await readAll(stage, 'duels', { list, player })).toEqual(
        (await sdk.listDuels(blokaz, { list, player })).items,
      );
    const { items } = await sdk.listTrophies(blokaz, { player, onlyWon: true });
    expect((await readAll(stage, 'trophies', { winner: player })).map(({ id }) => id)).toEqual(
      items.map(({ id }) => id),
    );
    const credits = (await read(`credits/${player}`)).items as Answer[];
    for (const ledger of ['BlokzGame', 'BlokzDuel'] as const)
      expect(credits.find((credit) => credit.ledger === ledger)?.amount ?? 0n).toBe(
        await sdk.getCredit(blokaz, { ledger, token: addresses.USDC, player }),
      );
  }
  const week = await sdk.getCurrentEpoch(blokaz);
  for (const epoch of [week - 1n, week]) {
    const board = (await sdk.getLeaderboard(blokaz, epoch)).map((entry, row) => ({
      ...entry,
      rank: row + 1,
    }));
    expect(await readAll(stage, `weeks/${epoch}`)).toMatchObject(board);
    expect((await read(`weeks/${epoch}`)).playerCount).toBe(board.length);
  }
}

/** Something of every kind, in stages between which the index may be disturbed. */
async function* play({ world, hide }: Stage) {
  const { blokaz, wallet, accounts, addresses } = world;
  const rule = (change) => sdk.administer(blokaz, wallet(0), { change });
  const games = [];
  for (const [player, moves] of [
    [1, 9],
    [1, 30],
    [2, 12],
    [3, 1],
    [4, 20],
  ])
    games.push(await world.recordGame(player!, moves!));
  await sdk.startGame(blokaz, wallet(2), { seed: world.nextSeed() });
  await sdk.startGame(blokaz, wallet(2), { seed: world.nextSeed() });
  await rule({ name: 'strikeEntry', gameId: games[1]!.gameId, reason: 'A \0 program' });
  await rule({ name: 'banPlayer', player: accounts[4], reason: 'A program' });
  await world.recordGame(4, 25);
  yield;

  await sdk.restoreEntry(blokaz, wallet(1), { gameId: games[0]!.gameId });
  await rule({ name: 'unbanPlayer', player: accounts[4] });
  await world.recordGame(4, 2);
  const cups = [
    await world.createTournament({ name: `'); drop table games; --` }),
    await world.createTournament({ format: 'live' }),
  ];
  const startTime = (await sdk.getChainTime(blokaz)) + HOUR / 2;
  await world.createTournament({ startTime });
  for (const tournamentId of cups)
    for (const player of [1, 2, 3])
      await sdk.joinTournament(blokaz, wallet(player), { tournamentId });
  await sdk.sponsorTournament(blokaz, wallet(4), { tournamentId: cups[1]!, amount: USDC });
  await world.recordGame(1, 6, cups[0]);
  await world.recordGame(2, 3, cups[0]);
  await playLive(blokaz, wallet(1), { tournamentId: cups[1]!, attempt: 1 });
  await sdk.startTournamentGame(blokaz, wallet(2), {
    tournamentId: cups[1]!,
    player: accounts[2]!,
    attempt: 1,
  });
  await world.client.mine({ blocks: 120 });
  yield;

  const terms = { token: addresses.USDC, stake: USDC, moveSeconds: HOUR };
  const hidden = [hide(1n), hide(2n)];
  const { duelId } = await sdk.createDuel(blokaz, wallet(1), { ...hidden[0]!, ...terms });
  await sdk.joinDuel(blokaz, wallet(2), { ...hidden[1]!, duelId });
  const duel = (await sdk.getDuel(blokaz, duelId))!;
  await sdk.fireShot(blokaz, wallet(1), {
    ...hidden[0]!,
    duel,
    cell: fleetCells(hidden[1]!.fleet)[0]!,
  });
  await sdk.createDuel(blokaz, wallet(3), { ...hide(3n), ...terms });
  await sdk.createDuel(blokaz, wallet(3), { ...hide(4n), ...terms, opponent: accounts[1] });
  yield;

  // No event says that the duel is lost on time, or that the tournaments are over.
  await world.wait(3 * HOUR);
  yield;

  await sdk.claimWin(blokaz, wallet(1), { ...hidden[0]!, duelId });
  await sdk.mintTrophy(blokaz, wallet(1), { contest: { kind: 'duel', id: duelId } });
  await sdk.claim(blokaz, wallet(1), { ledger: 'BlokzGame', token: addresses.USDC });
  yield;
}

async function startEarly(kind: string) {
  // With no sponsor there is no keeper, which would change the chain between two reads.
  const stage = await startStage(kind, { SPONSOR_KEY: '' });
  await stage.world.toNextWeek();
  return stage;
}

describe.each(DATABASES)('on %s', (kind) => {
  test('two instances that restart, on nodes that lag and refuse, end equal to the views', async () => {
    const stage = await startEarly(kind);
    const { world, server } = stage;
    const proxy = await startProxy(world.url);
    onTestFinished(proxy.stop);
    const faults = [
      'lag',
      undefined,
      429,
      'lag',
      undefined,
      'lost',
      undefined,
      'limit',
      undefined,
      undefined,
      undefined,
    ] as const;
    const client = createClient({
      chain: { ...sdk.NETWORKS.local, blockTime: 200 },
      transport: sdk.rpcTransport([proxy.url]),
    });
    const chain = await openDeployment({ ...world.blokaz, client });
    proxy.fault = () => faults[proxy.requests.length % faults.length];
    const log = createLog('silent', process.stderr);
    const start = () => startIndex({ db: server.db, chain, firstBlock: 1n }, log);

    await server.index.stop();
    let instances = [await start(), await start()];
    onTestFinished(async () => void (await Promise.all(instances.map(({ stop }) => stop()))));
    for (const stages = play(stage); !(await stages.next()).done;) {
      await instances[0]!.stop();
      instances = [instances[1]!, await start()];
    }
    await caughtUp(stage, instances[0]);
    // The routes go by their own index's time.
    Object.assign(server.index, { status: instances[0]!.status });
    await expectViews(stage);
  }, 120_000);

  test('it equals the views after each stage, and after the chain takes stages back', async () => {
    const stage = await startEarly(kind);
    const { world, server } = stage;
    const snapshots = [];
    for (const stages = play(stage); !(await stages.next()).done;) {
      await caughtUp(stage, server.index);
      await expectViews(stage);
      snapshots.push(await world.client.snapshot());
    }
    const topics: string[] = [];
    server.index.subscribe((change) => topics.push(...change.topics));
    // The first leaves the chain shorter than it was, and the second longer.
    for (const [id, blocks] of [
      [snapshots[2]!, 1],
      [snapshots[0]!, 200],
    ] as const) {
      await world.client.revert({ id });
      await world.recordGame(3, 15);
      await world.client.mine({ blocks });
      await caughtUp(stage, server.index);
      await expectViews(stage);
    }
    expect(topics).toContain('*');
  }, 120_000);

  test('a board ranks everybody past the contract’s 50, among friends too, and without programs', async () => {
    const stage = await startEarly(kind);
    const { world, server, blokaz } = stage;
    const players: Address[] = Array.from({ length: 56 }, () => world.guest().account.address);
    for (const [index, address] of players.entries()) {
      await world.client.setBalance({ address, value: 10n ** 18n });
      await world.client.impersonateAccount({ address });
      // Many short games tie.
      await world.recordGame(address, index % 3 === 0 ? 1 : index);
    }
    await caughtUp(stage, server.index);
    const epoch = await sdk.getCurrentEpoch(blokaz);
    const rows = await readAll(stage, `weeks/${epoch}`);
    expect(rows.slice(0, 50)).toMatchObject(await sdk.getLeaderboard(blokaz, epoch));
    expect(rows.map(({ rank }) => rank)).toEqual(players.map((_, index) => index + 1));
    expect([0, 11, 55].map((row) => rows[row]!.percentile)).toEqual([100, 80, 0]);
    const me = rows[53]!;
    expect(
      await reader(stage)(`weeks/${epoch}/players/${String(me.player).toLowerCase()}`),
    ).toEqual({ playerCount: 56, row: me });

    await server.db
      .insert(follows)
      .values([0, 20].map((row) => ({ follower: me.player, followed: rows[row]!.player })));
    await server.db.insert(profiles).values({ address: rows[0]!.player, isProgram: true });
    expect(await readAll(stage, `weeks/${epoch}`, { friendsOf: me.player })).toEqual([
      rows[0],
      rows[20],
      me,
    ]);
    expect(await readAll(stage, `weeks/${epoch}`, { programs: false })).toEqual(rows.slice(1));
  }, 120_000);
});

test('a change is pushed with its topics, and the feed goes on from its cursor', async () => {
  const stage = await startEarly(USUAL_DATABASE);
  const { world, server, url, ask } = stage;
  await caughtUp(stage, server.index);
  const { next } = await ask('events?limit=100');
  const leaving = new AbortController();
  const { body } = await fetch(`${url}/api/v1/changes`, { signal: leaving.signal });
  await world.recordGame(1, 3);
  let text = '';
  for await (const chunk of body!.pipeThrough(new TextDecoderStream()))
    if ((text += chunk).includes('week:')) break;
  leaving.abort();
  expect(text).toContain(
    `"game:1","player:${world.accounts[1]}","week:${await sdk.getCurrentEpoch(world.blokaz)}"`,
  );

  const page = await ask(`events?cursor=${next}&subject=game:1`);
  expect(page.items.map(({ name }) => name)).toEqual(['GameStarted', 'ScoreSubmitted']);
  expect(await ask(`events?cursor=${page.next}`)).toMatchObject({ items: [], next: page.next });
});

test('a change is still told after the database fails to read its events', async () => {
  const stage = await startStage(USUAL_DATABASE);
  const { world, server, lines } = stage;
  const { db, index } = server;
  // The events go missing as the game's block is saved, so only the read that follows fails.
  await db.execute(`create function hide() returns trigger language plpgsql
    as 'begin alter table events rename to hidden; return null; end'`);
  await db.execute(`create constraint trigger hide after insert on blocks initially deferred
    for each row when ('game:1' = any(new.topics)) execute function hide()`);
  await caughtUp(stage, index);
  const topics: string[] = [];
  index.subscribe((change) => topics.push(...change.topics));

  await sdk.startGame(world.blokaz, world.wallet(1), { seed: world.nextSeed() });
  await until(() => lines.some((line) => line.includes('The index had a fault')));
  await db.execute('alter table hidden rename to events');
  await caughtUp(stage, index);
  expect(topics).toContainEqual(expect.toBeOneOf(['game:1', '*']));
});

test('bad input to a read is refused in words, and openapi.json describes what is checked', async () => {
  const { ask } = await startStage(USUAL_DATABASE);
  for (const [path, words] of [
    ['games/1e9', '"id" must be a whole number.'],
    ['games?limit=101', '"limit" must be at most 100.'],
    ['games?player=0x12', '"player" must be an address.'],
    ['duels?list=own', 'The request must name a "player" for this list.'],
    ['tournaments?phase=soon', '"phase" must be one of upcoming, running, finished.'],
    [`weeks/${2 ** 40}`, '"week" is too large.'],
    [
      "events?subject=%00'",
      '"subject" must be such as game:1, tournament:2, part:2:0x… or duel:3.',
    ],
  ])
    expect(await ask(path!)).toMatchObject({
      status: 400,
      error: { code: 'bad-request', message: words },
    });
  expect((await ask(`weeks/1?cursor=${2n ** 96n - 1n}`)).items).toEqual([]);

  const { paths } = await ask('openapi.json');
  const { parameters, responses } = paths['/games/{id}'].get;
  expect(parameters).toMatchObject([{ name: 'id', in: 'path', required: true }]);
  expect(responses[200].content['application/json'].schema.required).toContain('replay');
  expect(paths['/relay'].post.requestBody.content['application/json'].schema.required).toEqual([
    'chainId',
  ]);
});
