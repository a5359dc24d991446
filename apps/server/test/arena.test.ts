// An Arena through the server. The chain's clock is put forward from round to round.
import { arenaReplay, packTurn, playReplay } from '@blokaz/engine';
import { firstFit, startBeacon } from '@blokaz/local-chain';
import * as sdk from '@blokaz/sdk';
import { sql } from 'drizzle-orm';
import { setTimeout } from 'node:timers/promises';
import { parseEther, type LocalAccount } from 'viem';
import { getBalance, getTransactionCount } from 'viem/actions';
import { describe, expect, onTestFinished, test } from 'vitest';
import { POSTGRES_URL, USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { joinStage, prepare, until, untilLevel, USDC } from './stage.ts';

async function start(kind: string, entryFee: bigint, env = {}) {
  const prepared = await prepare(kind);
  const { world } = prepared;
  const beacon = await startBeacon(world.blokaz);
  onTestFinished(beacon.stop);
  const settings = { BEACON_URLS: beacon.url, ...env };
  // Each instance learns by itself that the clock was put forward.
  const indexes = [];
  async function addInstance() {
    const added = await joinStage(prepared, settings);
    indexes.push(added.server.index);
    return added;
  }
  const stage = await addInstance();
  const { blokaz, relay } = stage;
  const startTime = (await sdk.getChainTime(blokaz)) + 600;
  const tournamentId = await world.createTournament({
    format: 'arena',
    startTime,
    entryFee,
    moveLimit: 30,
    attempts: 1,
  });
  const wallets = [
    await stage.holder(10n * USDC),
    await stage.holder(10n * USDC),
    await stage.holder(10n * USDC),
  ];
  const key = world.guest();
  for (const wallet of wallets) {
    const playKey =
      wallet === wallets[1] ? { key: key.account.address, expiry: startTime + 3600 } : undefined;
    await sdk.joinTournament(blokaz, wallet, { tournamentId, playKey, relay });
  }
  await until(() => getBalance(world.client, { address: stage.sponsor.relayers.sealer }));
  const arena = (await sdk.getArena(blokaz, tournamentId))!;
  const players = wallets.map(({ account }) => account.address);
  return {
    ...stage,
    arena,
    tournamentId,
    wallets,
    players,
    beacon,
    addInstance,
    async goTo(time: number) {
      await world.client.setNextBlockTimestamp({ timestamp: BigInt(time) });
      await world.client.mine({ blocks: 1 });
      await until(() => indexes.every((index) => index.status().time >= time));
    },
    sign: (
      index: number,
      round: number,
      moves: number,
      signer = index === 1 ? key : wallets[index]!,
    ) =>
      sdk.signTurn(signer.account as LocalAccount, arena, {
        round,
        player: players[index]!,
        moves,
        salt: world.nextSeed(),
      }),
    post: (body: sdk.SignedTurn, to = blokaz) =>
      sdk.askServer(to, `arenas/${tournamentId}/turns`, { body }),
    isSealed: async (index: number, round: number) =>
      (await sdk.getSeals(blokaz, arena, [players[index]!]))[0]!.rounds.includes(round),
  };
}

// These are long, and the tests below them have PGlite.
describe.each([USUAL_DATABASE])('on %s', (kind) => {
  test('turns are sealed in batches and shown once their round closes, and the keeper has the Arena scored and settled', async () => {
    const stage = await start(kind, 10n * USDC);
    const { world, blokaz, arena, tournamentId, players, goTo, sign, post, isSealed, ask } = stage;
    const other = kind === 'PostgreSQL' ? await stage.addInstance() : stage;
    const countSealings = () =>
      getTransactionCount(world.client, { address: stage.sponsor.relayers.sealer });
    const topics: string[] = [];
    stage.server.index.subscribe((change) => topics.push(...change.topics));
    await world.client.setBalance({ address: players[1]!, value: parseEther('1') });
    const deal = [] as bigint[];
    const turns = [[], [], []] as number[][];
    expect((await ask(`arenas/1/rounds/0`)).error.code).toBe('too-early');

    for (let round = 0; round < arena.rounds; round++) {
      const { dealAt, playBy, sealBy } = sdk.roundTimesOf(arena, round);
      await goTo(dealAt);
      deal.push((await sdk.fetchDeal(blokaz, arena, round)).dealSeed);
      const signed = [0, 1].map((index) => {
        const { grid, currentPieces } = playReplay(arenaReplay(deal, turns[index]!));
        const moves =
          index === 0 && round === 4 ? 0 : packTurn(firstFit(index)(grid, currentPieces));
        turns[index]!.push(moves);
        return sign(index, round, moves);
      });
      const [first, second] = await Promise.all(signed);
      const before = await countSealings();
      // One round is played at the last moment, when the server does not wait for more.
      if (round === 8) await goTo(Math.floor(playBy) - 1);
      if (round !== 4) await Promise.all([post(first!), post(first!, other.blokaz)]);
      // One turn goes round the server, which hears of it only afterwards.
      if (round === 6) await sdk.sealTurns(blokaz, stage.wallets[1]!, { arena, turns: [second!] });
      else await post(second!);
      await until(async () => (await isSealed(1, round)) && (round === 4 || isSealed(0, round)));

      if (round === 0) {
        expect(await countSealings()).toBe(before + 1);
        await expect(post(await sign(0, 0, 5))).rejects.toMatchObject({ code: 'nonce-taken' });
        await expect(post(await sign(2, 0, 5, stage.wallets[0]))).rejects.toMatchObject({
          code: 'bad-signature',
        });
        await expect(post(await sign(2, 1, 5))).rejects.toMatchObject({ code: 'too-early' });
        expect((await ask('arenas/1/turns')).error.code).toBe('too-early');
        await goTo(sealBy);
        expect(await ask('arenas/1')).toMatchObject({
          closed: 0,
          entrants: players.map((player) => ({ player, turns: [] })),
        });
        await goTo(sealBy + 1);
        await expect(post(await sign(2, 0, 5))).rejects.toMatchObject({ code: 'too-late' });
        expect(topics).toContain('arena:1');
      }
      if (round === 6) {
        await goTo(sealBy + 1);
        expect((await ask('arenas/1')).entrants[1].turns.at(-1)).toBeNull();
        expect(await post(second!)).toMatchObject({ willSeal: false });
      }
    }

    await goTo(sdk.roundTimesOf(arena, arena.rounds).dealAt);
    expect((await ask('arenas/1')).entrants.map((entrant) => entrant.turns)).toEqual([
      turns[0],
      turns[1],
      Array(10).fill(0),
    ]);
    await until(async () => (await sdk.getTournament(blokaz, tournamentId))!.status === 'settled');
    const standings = await sdk.getStandings(blokaz, tournamentId);
    for (const index of [0, 1]) {
      const expected = arenaReplay(deal, turns[index]!);
      const { score, gameId } = standings.find(({ player }) => player === players[index])!;
      expect(score).toBe(playReplay(expected).score);
      expect((await sdk.getReplay(blokaz, gameId))!.replay).toEqual(expected);
      await until(async () => (await ask('tournaments/1')).status === 'settled');
      expect(await sdk.askServer(blokaz, `games/${gameId}`)).toMatchObject({
        ...(await sdk.getGame(blokaz, gameId)),
        replay: expected,
      });
    }
    expect(await sdk.askServer(blokaz, 'tournaments/1')).toMatchObject({ standings });
    expect(standings.reduce((sum, { prize }) => sum + prize, 0n)).toBe(27n * USDC);
  });
});

test('with the server gone, players seal and open their own turns, as far as each device knows them', async () => {
  const { world, arena, tournamentId, players, wallets, sign, server, beacon } = await start(
    USUAL_DATABASE,
    USDC,
  );
  await server.stop();
  const blokaz = { ...world.blokaz, beaconUrls: [beacon.url] };
  const goTo = (time: number) =>
    world.client
      .setNextBlockTimestamp({ timestamp: BigInt(time) })
      .then(() => world.client.mine({ blocks: 1 }));
  for (const address of players)
    await world.client.setBalance({ address, value: parseEther('10') });
  const spots = [0, 4].map((row) => packTurn([{ pieceIndex: 0, row, col: row }]));
  const turns = [await sign(0, 0, spots[0]!), await sign(0, 2, spots[1]!)];
  for (const turn of turns) {
    await goTo(sdk.roundTimesOf(arena, turn.round).dealAt);
    await sdk.sealTurns(blokaz, wallets[0]!, { arena, turns: [turn] });
  }
  await goTo(sdk.roundTimesOf(arena, 3).sealBy + 1);
  await expect(
    sdk.sealTurns(blokaz, wallets[0]!, { arena, turns: [await sign(0, 3, 0)] }),
  ).rejects.toThrow('has closed');

  const { terms } = (await sdk.getTournament(blokaz, tournamentId))!;
  expect(arena).toMatchObject(sdk.arenaScheduleOf(terms));
  await goTo(terms.endTime);
  const scoreWith = async (known: sdk.Turn[]) => {
    await sdk.scoreArena(blokaz, wallets[2]!, { tournamentId, turns: known });
    const seat = await sdk.getSeat(blokaz, { tournamentId, player: players[0]! });
    const found = await sdk.getTournament(blokaz, tournamentId);
    return [seat.bestScore, sdk.tournamentStageOf(found!, terms.endTime)] as const;
  };
  expect(await scoreWith([turns[1]!])).toEqual([0, 'scoring']);
  const [partly, stage] = await scoreWith([turns[0]!]);
  expect([partly > 0, stage]).toEqual([true, 'scoring']);
  await expect(sdk.finalizeTournament(blokaz, wallets[2]!, { tournamentId })).rejects.toMatchObject(
    { code: 'TooEarlyToFinalize' },
  );
  expect(await scoreWith(turns)).toEqual([expect.toSatisfy((score) => score > partly), 'decided']);
  await sdk.claim(blokaz, wallets[0]!, { ledger: 'BlokzGame', token: world.addresses.USDC });
  expect(await world.usdcOf(players[0]!)).toBe(11_700_000n);
});

test('a seat is charged once to its IP address, and of turns sent at once only one is taken', async () => {
  const stage = await start(USUAL_DATABASE, 0n);
  const { world, blokaz, arena, wallets, players, goTo, sign, post, isSealed, ask, relay } = stage;
  const terms = {
    format: 'arena',
    startTime: arena.firstDealAt,
    entryFee: 0n,
    moveLimit: 30,
    attempts: 1,
  } as const;
  const tournamentId = await world.createTournament(terms);
  await sdk.joinTournament(blokaz, wallets[0]!, { tournamentId, relay });
  await goTo(arena.firstDealAt);
  const rivals = await Promise.all([1, 2, 3, 4].map((moves) => sign(0, 0, moves)));
  const answers = await Promise.allSettled(rivals.map((turn) => post(turn)));
  expect(answers.map((answer) => answer.reason?.code ?? 'taken').sort()).toEqual([
    ...Array(3).fill('nonce-taken'),
    'taken',
  ]);
  await until(() => isSealed(0, 0));

  stage.settings.limits.originGas = 1n;
  expect(await post(await sign(2, 0, 5))).toMatchObject({
    willSeal: false,
    refusal: { code: 'quota' },
  });
  const turn = { round: 0, player: players[0]!, moves: 5, salt: world.nextSeed() };
  const other = await sdk.signTurn(
    wallets[0]!.account as LocalAccount,
    { ...arena, tournamentId },
    turn,
  );
  expect((await ask('arenas/2/turns', other)).refusal.code).toBe('quota');
  expect(await ask('arenas/2/turns', other, { 'X-Forwarded-For': '203.0.113.7' })).toMatchObject({
    willSeal: true,
  });

  // A seat that has been charged is past its quota's reach, and the server says when it cannot seal all the same.
  await goTo(sdk.roundTimesOf(arena, 1).dealAt);
  expect(await post(await sign(0, 1, 5))).toEqual({ willSeal: true });
  await until(() => isSealed(0, 1));
  stage.settings.limits.budget = 1n;
  await goTo(sdk.roundTimesOf(arena, 2).dealAt);
  const last = await sign(0, 2, 5);
  await until(async () => !(await post(last)).willSeal);
});

test.runIf(POSTGRES_URL)(
  'an IP address that starts many Arenas at once gets no more than its quota',
  async () => {
    const stage = await start('PostgreSQL', 0n);
    const { world, blokaz, arena, wallets, players, goTo, ask, relay } = stage;
    const terms = {
      format: 'arena',
      startTime: arena.firstDealAt,
      moveLimit: 30,
      attempts: 1,
    } as const;
    const signed = new Map();
    for (let made = 0; made < 3; made++) {
      const tournamentId = await world.createTournament({ ...terms, entryFee: 0n });
      await sdk.joinTournament(blokaz, wallets[0]!, { tournamentId, relay });
      const turn = { round: 0, player: players[0]!, moves: 5, salt: world.nextSeed() };
      const account = wallets[0]!.account as LocalAccount;
      signed.set(tournamentId, await sdk.signTurn(account, { ...arena, tournamentId }, turn));
    }
    await goTo(arena.firstDealAt);
    // Joining has used some of the quota, so this is another address.
    stage.settings.limits.originGas = 1n;
    const from = { 'X-Forwarded-For': '203.0.113.7' };
    // No seat can be written until all three requests have come that far.
    const asked = await stage.server.db.transaction(async (tx) => {
      await tx.execute(sql`lock table charges in share mode`);
      const asking = [...signed].map(([id, turn]) => ask(`arenas/${id}/turns`, turn, from));
      const isWaiting = sql`not granted and database = (select oid from pg_database where datname = current_database())`;
      await until(async () => (await tx.$count(sql`pg_locks`, isWaiting)) >= 3);
      return asking;
    });
    const answers = await Promise.all(asked);
    expect(answers.map(({ refusal }) => refusal?.code ?? 'taken').sort()).toEqual([
      'quota',
      'quota',
      'taken',
    ]);
  },
);

test('the keeper opens a seat in part only once, however its turns trickle in', async () => {
  const stage = await start(USUAL_DATABASE, USDC);
  const { world, blokaz, arena, tournamentId, wallets, players, goTo, sign, post } = stage;
  await world.client.setBalance({ address: players[0]!, value: parseEther('1') });
  const deal = [] as bigint[];
  const played = [] as number[];
  const turns = [] as sdk.SignedTurn[];
  for (const round of [0, 1, 2]) {
    await goTo(sdk.roundTimesOf(arena, round).dealAt);
    deal.push((await sdk.fetchDeal(blokaz, arena, round)).dealSeed);
    const { grid, currentPieces } = playReplay(arenaReplay(deal, played));
    played.push(packTurn(firstFit(0)(grid, currentPieces)));
    turns.push(await sign(0, round, played[round]!));
    await sdk.sealTurns(blokaz, wallets[0]!, { arena, turns: [turns[round]!] });
  }
  const scoreAfter = (rounds: number) =>
    playReplay(arenaReplay(deal, played.slice(0, rounds))).score;
  const readScore = async () =>
    (await sdk.getSeat(blokaz, { tournamentId, player: players[0]! })).bestScore;
  /** The keeper rests for a minute when it finds nothing to do. */
  const wakeKeeper = () => world.wait(61);

  await goTo(sdk.roundTimesOf(arena, arena.rounds).dealAt);
  await post(turns[0]!);
  await wakeKeeper();
  await until(async () => (await readScore()) === scoreAfter(1));
  await untilLevel(world, stage.server.index);
  const before = await stage.countSent();
  await post(turns[1]!);
  await wakeKeeper();
  // Time for an opening that must not come.
  await setTimeout(1000);
  await post(turns[2]!);
  await wakeKeeper();
  await until(async () => (await sdk.getTournament(blokaz, tournamentId))!.status === 'settled');
  expect(await readScore()).toBe(scoreAfter(3));
  // The whole opening, and the settlement.
  expect(await stage.countSent()).toBe(before + 2);
});

/** The first seat plays a whole trio and the second one piece, both through the server. Then the server stops. */
async function playAndStop(entryFee: bigint) {
  const stage = await start(USUAL_DATABASE, entryFee);
  const { world, blokaz, arena, goTo, sign, post, isSealed } = stage;
  await goTo(arena.firstDealAt);
  const { dealSeed } = await sdk.fetchDeal(blokaz, arena, 0);
  const { grid, currentPieces } = playReplay(arenaReplay([dealSeed], []));
  const moves = firstFit(0)(grid, currentPieces);
  const turns = [await sign(0, 0, packTurn(moves)), await sign(1, 0, packTurn(moves.slice(0, 1)))];
  await Promise.all(turns.map((turn) => post(turn)));
  await until(async () => (await isSealed(0, 0)) && isSealed(1, 0));
  await stage.server.stop();
  await world.wait(600);
  const alone = { ...world.blokaz, beaconUrls: [stage.beacon.url] };
  const { tournamentId } = stage;
  await sdk.scoreArena(alone, world.wallet(3), { tournamentId, turns: [turns[1]!] });
  return { ...stage, read: async () => (await sdk.getTournament(alone, tournamentId))! };
}

test('the loser opens only their own seat, and a keeper that is back after a week opens the winner’s before it settles', async () => {
  const { world, tournamentId, players, read, addInstance } = await playAndStop(USDC);
  await world.wait(sdk.ARENA_LIMITS.patience - 3600);
  expect((await read()).canFinalize).toBe(false);
  await world.wait(7200);
  expect((await read()).canFinalize).toBe(true);

  await addInstance();
  await until(async () => (await read()).status === 'settled');
  expect(await sdk.getStandings(world.blokaz, tournamentId)).toMatchObject([
    { player: players[0], prize: 1_800_000n },
    { player: players[1], prize: 900_000n },
    { score: 0 },
  ]);
});

test('in a free race that the loser has begun to score, the keeper opens the rest', async () => {
  const { world, tournamentId, players, read, addInstance } = await playAndStop(0n);
  expect(sdk.decidedAt(await read())).toBe(Infinity);
  await addInstance();
  await until(async () => (await read()).canFinalize);
  expect((await sdk.getStandings(world.blokaz, tournamentId))[0]!.player).toBe(players[0]);
});

test('a rival who opens one turn of a seat does not stop the keeper from opening the others that it has', async () => {
  const stage = await start(USUAL_DATABASE, USDC);
  const { world, blokaz, arena, tournamentId, wallets, players, goTo, sign, post } = stage;
  await world.client.setBalance({ address: players[0]!, value: parseEther('1') });
  const deal = [] as bigint[];
  const played = [] as number[];
  const turns = [] as sdk.SignedTurn[];
  for (const round of [0, 1, 2]) {
    await goTo(sdk.roundTimesOf(arena, round).dealAt);
    deal.push((await sdk.fetchDeal(blokaz, arena, round)).dealSeed);
    const { grid, currentPieces } = playReplay(arenaReplay(deal, played));
    played.push(packTurn(firstFit(0)(grid, currentPieces)));
    turns.push(await sign(0, round, played[round]!));
    // The server never hears of the last.
    if (round < 2) await post(turns[round]!);
    else await sdk.sealTurns(blokaz, wallets[0]!, { arena, turns: [turns[round]!] });
    await until(() => stage.isSealed(0, round));
  }
  await stage.server.stop();
  await world.wait(600);
  const alone = { ...world.blokaz, beaconUrls: [stage.beacon.url] };
  await sdk.scoreArena(alone, world.wallet(3), { tournamentId, turns: [turns[0]!] });
  await world.wait(sdk.ARENA_LIMITS.patience - 1800);

  await stage.addInstance();
  const readSeat = () => sdk.getSeat(alone, { tournamentId, player: players[0]! });
  const { score } = playReplay(arenaReplay(deal, played.slice(0, 2)));
  await until(async () => (await readSeat()).bestScore === score);
  expect((await sdk.getTournament(alone, tournamentId))!.canFinalize).toBe(false);
});

test('a false beacon deals nothing, and after a week the keeper opens the refunds', async () => {
  const stage = await start(USUAL_DATABASE, USDC, { BEACON_URLS: '' });
  const { world, arena, tournamentId, goTo, beacon, wallets, relay } = stage;
  await goTo(sdk.roundTimesOf(arena, arena.rounds).dealAt);
  // A relay that is asked for one round and answers with another.
  const shifted = {
    ...arena,
    beacon: { ...arena.beacon, firstRound: arena.beacon.firstRound + 1 },
  };
  const liar = {
    ...world.blokaz,
    beaconUrls: [`${beacon.url}/public/${arena.beacon.firstRound}?`],
  };
  await expect(sdk.fetchDeal(liar, arena, 0)).resolves.toHaveProperty('dealSeed');
  await expect(sdk.fetchDeal(liar, shifted, 0)).rejects.toMatchObject({ code: 'beacon-down' });

  await goTo(sdk.decidedAt((await sdk.getTournament(world.blokaz, tournamentId))!));
  await until(
    async () => (await sdk.getTournament(world.blokaz, tournamentId))!.status === 'refunded',
  );
  await sdk.claim(stage.blokaz, wallets[0]!, {
    ledger: 'BlokzGame',
    token: world.addresses.USDC,
    relay,
  });
  expect(await world.usdcOf(wallets[0]!.account.address)).toBe(10n * USDC);
});
