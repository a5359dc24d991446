// The index ranks everybody and the contract only 50, and they must agree on those.
import { GameSession, packMoves, saltedDealSeed, seedHash } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { parseEventLogs, zeroAddress, zeroHash } from 'viem';
import { expect, test } from 'vitest';
import { crowdOf, gameData, sendAll } from '../../../packages/sdk/test/crowd.ts';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { joinStage, prepare, until, untilLevel } from './stage.ts';

test('equal scores stand in one order on both, and the keeper fills the seat of each who is struck or banned', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const { blokaz } = world;
  const toNextWeek = sdk.WEEK_SECONDS - ((await sdk.getChainTime(blokaz)) % sdk.WEEK_SECONDS);
  await world.wait(toNextWeek);
  const week = await sdk.getCurrentEpoch(blokaz);

  // One move scores one of seven sizes, so most tie. They come in shared blocks, and against the order of their ids.
  const players = crowdOf(54).map((from) => ({ from, seed: world.nextSeed() }));
  const starts = await sendAll(
    world,
    players.map(({ from, seed }) => ({
      from,
      data: gameData('startGame', seedHash(seed, from), zeroAddress, 0n),
    })),
  );
  const submits = players.map(({ from, seed }, index) => {
    const [started] = parseEventLogs({ abi: sdk.gameAbi, logs: starts[index]!.logs });
    const { gameId, salt } = started!.args;
    const game = new GameSession(saltedDealSeed(seed, salt));
    game.placePiece(0, 0, 0);
    const moves = packMoves(game.moveHistory);
    return { from, data: gameData('submitScore', gameId, seed, moves, game.score, 1, zeroHash) };
  });
  await sendAll(world, submits.reverse());

  const rule = (change) => sdk.administer(blokaz, world.wallet(0), { change });
  const readBoard = () => sdk.getLeaderboard(blokaz, week);
  // The first strike comes while no server runs.
  await rule({ name: 'strikeEntry', gameId: (await readBoard())[3]!.gameId, reason: 'A program' });
  const stage = await joinStage(prepared, {});
  async function expectAgreement(playerCount: number) {
    await until(async () => (await readBoard()).length === 50);
    await untilLevel(world, stage.server.index);
    expect(await sdk.askServer(stage.blokaz, `weeks/${week}?limit=50`)).toMatchObject({
      playerCount,
      items: await readBoard(),
    });
  }
  await expectAgreement(53);

  await rule({ name: 'banPlayer', player: (await readBoard())[0]!.player, reason: 'A program' });
  await expectAgreement(52);
  expect(await stage.countSent()).toBe(2);
});
