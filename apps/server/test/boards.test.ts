// The index ranks everybody and the contract only 50, and they must agree on those.

import * as sdk from '@blokaz/sdk';
import { expect, test } from 'vitest';
import { fillBoard } from '../../../packages/sdk/test/classic.ts';
import { crowdOf } from '../../../packages/sdk/test/crowd.ts';
import { USUAL_DATABASE } from '../../../packages/sdk/test/database.ts';
import { joinStage, prepare, until, untilLevel } from './stage.ts';

test('equal scores stand in one order on both, and the keeper fills the seat of each who is struck or banned', async () => {
  const prepared = await prepare(USUAL_DATABASE);
  const { world } = prepared;
  const { blokaz } = world;
  await world.toNextWeek();
  const week = await sdk.getCurrentEpoch(blokaz);

  // One move scores one of seven sizes, so most tie. They come in shared blocks, and against the order of their ids.
  await fillBoard(world, crowdOf(54), 1);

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
