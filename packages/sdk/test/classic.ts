// Players of Classic, for tests and benchmarks.
import { classicDealSeed, packMoves, saltedDealSeed, seedHash } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { parseEventLogs, zeroAddress, zeroHash, type Address } from 'viem';
import { longGame } from '../../engine/test/bots.ts';
import { gameData, sendAll } from './crowd.ts';
import type { World } from './world.ts';

/** Commits a player, by default a new guest, to a new key. */
export async function commitPlayer(
  world: World,
  blokaz: sdk.Blokaz,
  { wallet = world.guest() as sdk.Wallet, ...options }: { wallet?: sdk.Wallet } & sdk.SendOptions,
) {
  const key = world.guest().account;
  const player = wallet.account.address;
  const { salt } = await sdk.commitSeed(blokaz, wallet, { ...options, key: key.address });
  function play(number: number, moveCount: number) {
    const deal = classicDealSeed(sdk.seedOfKey(key.address), salt, number);
    const { moveHistory: moves, score } = longGame(deal, moveCount);
    return { player, number, moves, score };
  }
  const send = (number: number, moveCount: number) =>
    sdk.sendGame(blokaz, key, play(number, moveCount));
  return { player, key, salt, play, send };
}

/** Each player records a game on the chain, with `startGame` and `submitScore`. The last to start submits first. */
export async function fillBoard(world: World, players: Address[], moveCount: number) {
  const seeds = players.map(() => world.nextSeed());
  const starts = await sendAll(
    world,
    players.map((from, index) => ({
      from,
      data: gameData('startGame', seedHash(seeds[index]!, from), zeroAddress, 0n),
    })),
  );
  const submits = players.map((from, index) => {
    const [started] = parseEventLogs({ abi: sdk.gameAbi, logs: starts[index]!.logs });
    const { gameId, salt } = started!.args;
    const { moveHistory, score } = longGame(saltedDealSeed(seeds[index]!, salt), moveCount);
    const proof = [gameId, seeds[index], packMoves(moveHistory), score, moveCount, zeroHash];
    return { from, data: gameData('submitScore', ...proof) };
  });
  await sendAll(world, submits.reverse());
}
