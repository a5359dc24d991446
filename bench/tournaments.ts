// A paid tournament of 5,000 entrants and 100 prizes, beside one of 50 with the same terms.
import * as sdk from '@blokaz/sdk';
import { encodeFunctionData, erc20Abi, parseAbi, type Hex, type TransactionReceipt } from 'viem';
import { getBlockNumber, getTransactionReceipt, readContract } from 'viem/actions';
import { NO_SIGNATURE } from '../packages/sdk/src/send/signFirst.ts';
import { crowdOf, gameData, joinAll, playAll, sendAll } from '../packages/sdk/test/crowd.ts';
import { createDatabase } from '../packages/sdk/test/database.ts';
import { HOUR, type World } from '../packages/sdk/test/world.ts';
import { pause, type Phone } from './browser.ts';
import { median, report } from './report.ts';

const FEE = 1_000_000n;
const SHARES = Array.from({ length: 100 }, (_, place) => 100 - place);
const LOADS = 7;

const gasOf = (receipts: TransactionReceipt[]) => receipts.map(({ gasUsed }) => Number(gasUsed));

/** Everyone plays twice, so that settling has two games to read for each, which is its worst case. */
async function fill(world: World, size: number) {
  const { USDC: to, BlokzGame } = world.addresses;
  const now = await sdk.getChainTime(world.blokaz);
  const times = { joinDeadline: now + 5 * HOUR, endTime: now + 6 * HOUR };
  const id = await world.createTournament({
    entryFee: FEE,
    maxPlayers: 5000,
    prizeShares: SHARES,
    moveLimit: 90,
    ...times,
  });
  const players = crowdOf(size, `cup of ${size}`);
  const abi = [...erc20Abi, ...parseAbi(['function mint(address, uint256)'])];
  for (const functionName of ['mint', 'approve'] as const)
    await sendAll(
      world,
      players.map((from) => ({
        from,
        to,
        data: encodeFunctionData({
          abi,
          functionName,
          args: [functionName === 'mint' ? from : BlokzGame, FEE],
        }),
      })),
    );
  const joins = await joinAll(world, id, players);
  const { starts, submits } = await playAll(world, id, players, () => 3);
  await playAll(world, id, players, (index) => 3 + Math.floor((index * 40) / size), 2);
  const last = (receipts: TransactionReceipt[]) => median(gasOf(receipts.slice(-25)));
  return { id, size, joining: last(joins), playing: last(starts) + last(submits) };
}

async function settle(world: World, tournamentId: bigint) {
  const { blokaz, client, addresses } = world;
  const hashes: Hex[] = [];
  await sdk.finalizeTournament(blokaz, world.wallet(1), {
    tournamentId,
    onSent: (hash) => hashes.push(hash),
  });
  const pages = gasOf(
    await Promise.all(hashes.map((hash) => getTransactionReceipt(client, { hash }))),
  );
  const winners = (await sdk.getStandings(blokaz, tournamentId)).filter(({ prize }) => prize > 0n);
  const claims = await sendAll(
    world,
    winners.map(({ player: from }) => ({
      from,
      data: gameData('multicall', [
        gameData('collect', [tournamentId], from),
        gameData('claim', addresses.USDC, from, from, NO_SIGNATURE),
      ]),
    })),
  );
  for (const { player, prize } of winners)
    if ((await world.usdcOf(player)) !== prize) throw new Error(`${player} was not paid ${prize}.`);
  return { pages, claiming: median(gasOf(claims)), winners: winners.length };
}

/** From asking for the page to seeing its first row of standings by name, with the scripts cached. */
async function timeLoad({ page }: Phone, id: bigint) {
  await page.goto('/robots.txt');
  const start = performance.now();
  await page.goto(`/t/${id}`, { waitUntil: 'commit' });
  await page
    .locator('ol[aria-label=Standings] a[href^="/p/"]')
    .first()
    .waitFor({ state: 'attached' });
  return performance.now() - start;
}

export async function benchCups(phone: Phone, world: World) {
  const small = await fill(world, 50);
  const large = await fill(world, 5000);

  const database = await createDatabase('PostgreSQL');
  await phone.site.startServer(database.env);
  const head = await getBlockNumber(world.client, { cacheTime: 0 });
  while (phone.site.server().index.status().block < head) await pause(500);
  await world.mineEverySecond();
  const loads = [[], []] as number[][];
  for (let round = 0; round <= LOADS; round++)
    for (const [index, { id }] of [small, large].entries())
      loads[index]!.push(await timeLoad(phone, id));
  const [few, many] = loads.map((times) => median(times.slice(1)));
  await phone.site.stopServer().then(database.drop);
  await world.client.setIntervalMining({ interval: 0 });
  await world.client.setAutomine(true);

  await world.wait(7 * HOUR);
  const ends = [await settle(world, small.id), await settle(world, large.id)];
  for (const what of ['joining', 'playing', 'claiming'] as const) {
    const [at50, at5000] = [small, large].map((cup, index) => ({ ...cup, ...ends[index]! })[what]);
    report(`${what}, with 50 entrants`, at50!, 'gas');
    report(`${what}, with 5,000`, at5000!, 'gas', { most: at50! * 1.1 });
  }
  const { pages, winners } = ends[1]!;
  report(`the largest of the ${pages.length} pages that settle 5,000`, Math.max(...pages), 'gas', {
    most: 5_000_000,
  });
  report(
    'all of them, for each entrant',
    pages.reduce((sum, gas) => sum + gas) / large.size,
    'gas',
    { most: 15_000 },
  );
  const { BlokzGame: address, USDC } = world.addresses;
  const books = (['protocolRevenue', 'weeklyRewardPool'] as const).map((functionName) =>
    readContract(world.client, { address, abi: sdk.gameAbi, functionName, args: [USDC] }),
  );
  const astray = (await Promise.all(books)).reduce(
    (left, sum) => left - sum,
    await world.usdcOf(address),
  );
  report(`off the books once its ${winners} winners are paid`, Math.abs(Number(astray)), 'units', {
    most: 0,
  });
  report('its page loads, with 50 entrants', few!, 'ms');
  report('its page loads, with 5,000', many!, 'ms', { most: 2 * few! });
}
