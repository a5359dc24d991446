// A device's ranked games, below the screens: how they are dealt, kept and delivered.
import * as sdk from '@blokaz/sdk';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { longGame } from '../../../packages/engine/test/bots.ts';
import { createDatabase } from '../../../packages/sdk/test/database.ts';
import { fundSponsor, spawnServer } from '../../../packages/sdk/test/server.ts';
import { QuirkyWallet } from '../../../packages/sdk/test/wallet.ts';
import { startWorld, type World } from '../../../packages/sdk/test/world.ts';
import { openPage, until, type Page } from './page.ts';

const { commit } = await import('../src/features/classic/ranked/commit.ts');
const { changeCommitment, commitment, dealRanked } =
  await import('../src/features/classic/ranked/commitment.ts');
const { deliverGames, submitGame } = await import('../src/features/classic/ranked/deliver.ts');
const { findHeld, findUnsent, findWeeksBest, keepRanked, rankedGames } =
  await import('../src/features/classic/ranked/savedGames.ts');

let world: World;
let page: Page;
let snapshot: `0x${string}`;

beforeAll(async () => void (world = await startWorld()));
afterAll(() => world.stop());
beforeEach(async () => {
  commitment.update(() => null);
  rankedGames.update(() => ({ version: 1, all: [] }));
  snapshot = await world.client.snapshot();
  page = openPage(world, new QuirkyWallet(world, world.accounts[1]!));
  await commit(page.blokaz, page.wallet, {});
});
afterEach(() => (page.die(), world.client.revert({ id: snapshot })));

/** Deals the next game, ends it after this many moves, and gives its score. */
function finish(moveCount: number, dealt = dealRanked()!) {
  const { moveHistory, score } = longGame(BigInt(dealt.deal as string), moveCount);
  const moves = moveHistory.map(({ pieceIndex, row, col }) => `${pieceIndex}${row}${col}`).join('');
  keepRanked({ ...dealt, rulesVersion: 1, id: `run ${dealt.number}`, moves } as never);
  return score;
}
const deliver = (blokaz = page.blokaz) => deliverGames(async () => blokaz);
const outcomes = () => rankedGames.get().all.map(({ outcome }) => outcome);
const readBoard = async () =>
  sdk.getLeaderboard(world.blokaz, await sdk.getCurrentEpoch(world.blokaz));

test('the best of many unsent games is kept, and is sent when the server answers', async () => {
  const database = await createDatabase();
  await fundSponsor(world);
  const server = await spawnServer(world, database);
  onTestFinished(async () => void (await server.kill(), await database.drop()));

  const best = Math.max(...[3, 30, 6, 2].map((moves) => finish(moves)));
  expect(findWeeksBest(rankedGames.get())).toBe(best);
  const served = (url: string) => ({ ...page.blokaz, server: { url } });
  await expect(deliver(served(`${server.url}/nowhere`))).rejects.toThrow();
  expect(outcomes()).toEqual([undefined, undefined]);

  await until(() =>
    deliver(served(server.url)).then(
      () => true,
      () => false,
    ),
  );
  expect(outcomes()).toEqual(['counted', 'lower']);
  finish(1);
  finish(1);
  expect(findHeld(rankedGames.get())).toMatchObject({ score: best });
  await until(async () => (await readBoard()).length > 0);
  expect(await readBoard()).toMatchObject([{ player: page.player, score: best }]);
});

test('with no server, a best waits for its player, and any wallet can submit it', async () => {
  const score = finish(12);
  expect([await deliver(), outcomes()]).toEqual(['no-server', [undefined]]);
  await submitGame(page.blokaz, world.wallet(2), { game: findUnsent(rankedGames.get())[0]! });
  expect(outcomes()).toEqual(['counted']);
  expect(await readBoard()).toMatchObject([{ player: page.player, score }]);
  finish(1);
  await deliver();
  expect(outcomes()).toEqual(['lower']);
});

test('a game that ends after ranked games are turned off is not kept to be sent', () => {
  const dealt = dealRanked()!;
  changeCommitment({ isOn: false });
  finish(3, dealt);
  expect([outcomes(), dealRanked()]).toEqual([[], undefined]);
});

test('a commitment that the chain dropped is forgotten, and its game says so', async () => {
  finish(3);
  await world.client.revert({ id: snapshot });
  snapshot = await world.client.snapshot();
  await deliver();
  expect([outcomes(), commitment.get()]).toEqual([['lost'], null]);
});
