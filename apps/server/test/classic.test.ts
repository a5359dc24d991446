// Classic games that the server checks first: who can send one, how often it counts, and how it reaches the chain.
import * as api from '@blokaz/api';
import { classicDealSeed, playReplay } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { expect, test } from 'vitest';
import { longGame } from '../../../packages/engine/test/bots.ts';
import { crowdOf } from '../../../packages/sdk/test/crowd.ts';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { commitPlayer, fillBoard } from '../../../packages/sdk/test/classic.ts';
import { emptyIndex } from '../src/indexer/empty.ts';
import { findUnrecorded } from '../src/keeper/boards.ts';
import { joinStage, prepare, until, untilLevel } from './stage.ts';

async function start(env = {}) {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  await world.toNextWeek();
  const stage = await joinStage(prepared, { OPERATORS: world.accounts[0]!, ...env });
  const { blokaz } = stage;
  const level = () => untilLevel(world, stage.server.index);
  const week = await sdk.getCurrentEpoch(blokaz);
  return {
    ...stage,
    week,
    level,
    nextWeek: () => world.toNextWeek().then(level),
    async newPlayer() {
      const player = await commitPlayer(world, blokaz, { relay: stage.relay });
      await level();
      return player;
    },
    onChain: () => sdk.getLeaderboard(blokaz, week),
    rows: async (query = {}) =>
      (await sdk.callServer(blokaz, api.getWeek, { week, limit: 100, ...query })).items,
    rule: (change) =>
      sdk.administer(blokaz, world.wallet(0), { change: { reason: 'A program', ...change } }),
  };
}

test('a top score reaches the chain unasked, and counts once, for its own player, in one week', async () => {
  const { blokaz, world, newPlayer, onChain, rows, level, nextWeek, countSent } = await start();
  const [ada, thief] = [await newPlayer(), await newPlayer()];
  const played = ada.play(0, 9);
  const signed = await sdk.signGame(blokaz, ada.key, played);
  const post = (game) => sdk.callServer(blokaz, api.sendGame, game);

  for (const [change, reason] of [
    [{ player: thief.player }, 'not-found.commitment'],
    [{ number: 1 }, 'not-found.commitment'],
    [{ week: signed.week + 1 }, 'too-late.week'],
    [{ score: signed.score + 1 }, 'illegal-move'],
  ] as const)
    await expect(post({ ...signed, ...change })).rejects.toMatchObject({ reason });
  await expect(sdk.sendGame(blokaz, thief.key, played)).rejects.toMatchObject({
    reason: 'not-found.commitment',
  });

  const answers = await Promise.all([post(signed), post(signed), post(signed)]);
  expect(answers.map(({ best }) => best)).toEqual(Array(3).fill(played.score));
  const [{ gameId }] = await until(async () => (await onChain()).length > 0 && onChain());
  await level();
  expect(await rows()).toMatchObject([{ player: ada.player, score: played.score, gameId }]);
  // Its first id still leads to it.
  const firstId = answers.find((answer) => api.isServerGame(answer.gameId!))!.gameId!;
  expect((await sdk.getReplay(blokaz, firstId))!.game.id).toBe(gameId);

  await expect(ada.send(0, 12)).rejects.toMatchObject({ reason: 'nonce-taken.deal' });
  expect(await ada.send(1, 1)).toEqual({ best: played.score });
  await nextWeek();
  expect(await sdk.sendGame(blokaz, ada.key, played)).toEqual({ gameId, best: 0 });
  const again = await sdk.signGame(blokaz, ada.key, played);
  await sdk.recordGame(blokaz, world.wallet(1), { game: again });
  expect(await sdk.getLeaderboard(blokaz, await sdk.getCurrentEpoch(blokaz))).toEqual([]);
  // Two commitments and one game.
  expect(await countSent()).toBe(3);
});

test('a game outside the top 50 costs nothing, can be checked, outlives the index, and takes a struck seat', async () => {
  const stage = await start();
  const { blokaz, world, newPlayer, onChain, rows, level, rule, countSent } = stage;
  await fillBoard(world, crowdOf(50), 25);
  const players = [await newPlayer(), await newPlayer(), await newPlayer()];
  const sent = [];
  for (const [index, player] of players.entries()) sent.push(await player.send(0, 3 - index));
  const below = (await rows()).slice(50);
  expect(below.map(({ gameId }) => gameId).sort()).toEqual(sent.map(({ gameId }) => gameId));
  const [next, hidden, banned] = below;
  expect((await rows({ around: next!.player })).map(({ rank }) => rank)).toEqual([
    48, 49, 50, 51, 52, 53,
  ]);
  const { game, replay } = (await sdk.getReplay(blokaz, next!.gameId))!;
  expect([game.player, playReplay(replay).score]).toEqual([next!.player, next!.score]);

  await emptyIndex(stage.server.db);
  await until(async () => (await rows()).length === 53);
  await level();
  expect((await rows()).slice(50)).toMatchObject(
    below.map(({ gameId, rank }) => ({ gameId, rank })),
  );
  expect(await countSent()).toBe(3);

  await sdk.askServer(blokaz, 'operator/rulings', {
    body: { action: 'hide', kind: 'game', target: hidden!.gameId },
    token: await stage.signIn(world.wallet(0)),
  });
  await rule({ name: 'banPlayer', player: banned!.player });
  await level();
  expect(await rows()).toHaveLength(51);
  const outcast = players.find(({ player }) => player === banned!.player)!;
  await expect(outcast.send(1, 30)).rejects.toMatchObject({ reason: 'hidden.banned' });

  await rule({ name: 'strikeEntry', gameId: (await onChain())[3]!.gameId });
  await until(async () => (await onChain()).length === 50);
  await level();
  expect((await onChain())[49]).toMatchObject({ player: next!.player, score: next!.score });
  expect(await rows()).toMatchObject(await onChain());
});

test('with the budget spent, games are still ranked, and anyone can put one on the chain', async () => {
  const { blokaz, world, level, onChain, rows, countSent } = await start({
    SPONSOR_DAILY_CELO: '0.001',
  });
  const ada = await commitPlayer(world, blokaz, { wallet: world.wallet(1) });
  await level();
  const { gameId } = await ada.send(4, 9);
  expect(await rows()).toMatchObject([{ gameId }]);

  const { signed } = (await sdk.getServerGame(blokaz, gameId!))!;
  await sdk.recordGame(blokaz, world.wallet(2), { game: signed! });
  await level();
  const { score } = longGame(classicDealSeed(sdk.seedOfKey(ada.key.address), ada.salt, 4), 9);
  expect(await onChain()).toMatchObject([{ player: ada.player, score }]);
  expect(await rows()).toMatchObject(await onChain());
  expect(await countSent()).toBe(0);
});

test('games that have no quota keep nobody off the chain, and a week’s podium is recorded all the same', async () => {
  const { blokaz, world, level, onChain, rows, week, server } = await start({
    SPONSOR_IP_GAS: '1',
  });
  const players = [];
  for (const number of [1, 2, 3, 4])
    players.push(await commitPlayer(world, blokaz, { wallet: world.wallet(number) }));
  await level();
  for (const [index, player] of players.entries()) await player.send(0, 3 + 9 * index);
  const before = await rows();
  expect(await onChain()).toEqual([]);
  const stuck = before.slice(0, 3).map(({ gameId }) => gameId);
  expect(await findUnrecorded(server.db, Number(week), stuck)).toEqual([before[3]!.gameId]);

  const end = (Number(week) + 1) * sdk.WEEK_SECONDS;
  await world.wait(end - 55 - (await sdk.getChainTime(blokaz)));
  await until(async () => (await onChain()).length === 3);

  // After the week, only the guardian or the owner can add the fourth.
  await world.wait(60);
  const game = (await sdk.getServerGame(blokaz, before[3]!.gameId))!.signed!;
  await expect(sdk.recordGame(blokaz, world.wallet(1), { game })).rejects.toMatchObject({
    code: 'WrongWeek',
  });
  await sdk.recordGame(blokaz, world.wallet(0), { game });
  await level();
  expect(await onChain()).toMatchObject(before.map(({ player, score }) => ({ player, score })));
  expect(await rows()).toMatchObject(await onChain());
  expect(await rows({ week: week + 1n })).toEqual([]);
});
