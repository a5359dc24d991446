// Hundreds of real entrants at once, for tests and benchmarks of large tournaments.
import { packMoves, saltedDealSeed, seedHash } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import {
  createClient,
  encodeFunctionData,
  getAddress,
  http,
  keccak256,
  parseEventLogs,
  toHex,
} from 'viem';
import type { Address, Hex } from 'viem';
import { getBlockReceipts } from 'viem/actions';
import { longGame } from '../../engine/test/bots.ts';
import { encodeKey } from '../src/keys/authorizePlayKey.ts';
import { NO_SIGNATURE } from '../src/send/signFirst.ts';
import type { World } from './world.ts';

const A_BLOCK = 50;

export const crowdOf = (count: number, name = 'crowd'): Address[] =>
  Array.from({ length: count }, (_, index) =>
    getAddress(keccak256(toHex(`${name} ${index}`)).slice(0, 42)),
  );

export const gameData = (functionName, ...args) =>
  encodeFunctionData({ abi: sdk.gameAbi, functionName, args } as never);

export const joinData = (tournamentId: bigint, invite: Hex = '0x') =>
  gameData('joinTournament', tournamentId, invite, NO_SIGNATURE, encodeKey(undefined));

/** Sends one transaction for each call, 50 to a block, and gives their receipts. Each must succeed. */
export async function sendAll(world: World, calls: { from: Address; data: Hex; to?: Address }[]) {
  const { client, addresses } = world;
  const batched = createClient({ transport: http(world.url, { batch: true, timeout: 0 }) });
  const ask = (method, ...params) => batched.request({ method, params } as never) as Promise<Hex>;
  const receipts = [];
  await ask('anvil_autoImpersonateAccount', true);
  await client.setAutomine(false);
  for (let from = 0; from < calls.length; from += A_BLOCK) {
    const some = calls.slice(from, from + A_BLOCK);
    await Promise.all(some.map((call) => ask('anvil_setBalance', call.from, toHex(10n ** 19n))));
    const sending = some.map((call) =>
      ask('eth_sendTransaction', { to: addresses.BlokzGame, gas: toHex(500_000), ...call }),
    );
    const hashes = await Promise.all(sending);
    await client.mine({ blocks: 1 });
    const mined = await getBlockReceipts(client, { blockTag: 'latest' });
    receipts.push(...hashes.map((hash) => mined.find((found) => found.transactionHash === hash)));
  }
  await client.setAutomine(true);
  if (receipts.some((receipt) => receipt?.status !== 'success')) throw new Error('A call failed.');
  return receipts as Awaited<ReturnType<typeof getBlockReceipts>>;
}

export const joinAll = (world: World, tournamentId: bigint, players: Address[]) =>
  sendAll(
    world,
    players.map((from) => ({ from, data: joinData(tournamentId) })),
  );

/** Each plays an attempt of a Replay tournament, for as many moves as `movesOf` gives their index. */
export async function playAll(
  world: World,
  tournamentId: bigint,
  players: Address[],
  movesOf: (index: number) => number,
  attempt = 1,
) {
  const seeds = players.map(() => world.nextSeed());
  const starts = await sendAll(
    world,
    players.map((from, index) => ({
      from,
      data: gameData(
        'startTournamentGame',
        tournamentId,
        from,
        attempt,
        seedHash(seeds[index]!, from),
      ),
    })),
  );
  const games = starts.map(({ logs }, index) => {
    const { gameId, salt } = parseEventLogs({
      abi: sdk.gameAbi,
      eventName: 'GameStarted',
      logs,
    })[0]!.args;
    const { moveHistory, score } = longGame(saltedDealSeed(seeds[index]!, salt), movesOf(index));
    const proof = [gameId, seeds[index], packMoves([...moveHistory]), score, moveHistory.length];
    return {
      score,
      from: players[index]!,
      data: gameData('submitTournamentScore', tournamentId, ...proof),
    };
  });
  const submits = await sendAll(
    world,
    games.map(({ from, data }) => ({ from, data })),
  );
  return { starts, submits, scores: games.map(({ score }) => score) };
}
