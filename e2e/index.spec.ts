import * as sdk from '@blokaz/sdk';
import { follows } from '../apps/server/src/db/schema/people.ts';
import { HOUR } from '../packages/sdk/test/world.ts';
import { test } from './support/sponsored.ts';
import { expect } from './support/test.ts';

test('a board and standings change with no word to the RPC, a replay outlives its logs, and the chain stands in', async ({
  world,
  site,
  visit,
}) => {
  await world.toNextWeek();
  const tournamentId = await world.createTournament();
  await world.recordGame(0, 20);
  const me = await visit(1, '/ranked');
  await me.press('Start ranked game');
  const { score } = await me.board.play(2);
  await me.board.endGame();
  await me.sees('Score checked and recorded');
  await me.press('Leaderboard');
  await me.sees('Rank 2 of 2');

  const rows = me.page.getByRole('list', { name: 'Top scores' }).getByRole('listitem');
  await me.page.route('**/rpc', (route) => route.abort());
  const best = await world.recordGame(4, 60);
  await expect(rows.first()).toContainText(best.score.toLocaleString('en'));
  await me.sees('Rank 3 of 3');
  await expect(rows.last()).toContainText('Checked on Celo');
  await site
    .server()
    .db.insert(follows)
    .values({ follower: me.wallet.address, followed: world.accounts[4]! });
  await me.press('Friends');
  await expect(rows).toHaveCount(2);
  await me.sees('Hide declared programs');

  await me.page.unrouteAll();
  await me.page.route('**/rpc', (route) =>
    route.request().postData()!.includes('eth_getLogs') ? route.abort() : route.continue(),
  );
  await me.page.goto(`/g/${best.gameId}`);
  await me.sees(`Checked: ${best.score.toLocaleString('en')}`);
  await me.page.goto(`/t/${tournamentId}`);
  await me.sees('0/8');
  await sdk.joinTournament(world.blokaz, world.wallet(4), { tournamentId });
  await me.sees('1/8');

  // The index stalls: the player's own entry shows all the same, and then so does all else.
  await site.server().index.stop();
  await me.press('Join for 10.01 USDC');
  await me.sees('2/8');
  await world.wait(3 * HOUR);
  await me.sees('everyone gets their money back');
  await me.press('Leaderboard');
  await expect(rows.last()).toContainText(String(score));
});
