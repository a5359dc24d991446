// Gas, from receipts, through the proxies.
import {
  DeterministicRNG,
  fleetCells,
  GameSession,
  liveDealSeed,
  randomFleet,
  saltedDealSeed,
  trioSource,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { parseEther, size, toHex, type Address, type Hex } from 'viem';
import { waitForTransactionReceipt } from 'viem/actions';
import { readArtifact } from '../contracts/tools/forge.ts';
import { longGame, playWell } from '../packages/engine/test/bots.ts';
import { HOUR, type World } from '../packages/sdk/test/world.ts';
import { median, report } from './report.ts';

let strangers = 0;

async function newPlayer({ client }: World) {
  const address = toHex(0xb10c0000 + ++strangers, { size: 20 }) as Address;
  await client.impersonateAccount({ address });
  await client.setBalance({ address, value: parseEther('10') });
  return address;
}

/** Runs an action, and adds up the gas of what it sent. */
async function metered<T>({ client }: World, act: (options: sdk.SendOptions) => Promise<T>) {
  const hashes: Hex[] = [];
  const result = await act({ onSent: (hash) => hashes.push(hash) });
  const receipts = await Promise.all(
    hashes.map((hash) => waitForTransactionReceipt(client, { hash, pollingInterval: 50 })),
  );
  return { ...result, gas: receipts.reduce((sum, { gasUsed }) => sum + Number(gasUsed), 0) };
}

async function rankedGame(world: World, moveCount: number) {
  const wallet = world.wallet(await newPlayer(world));
  const seed = world.nextSeed();
  const start = await metered(world, (options) =>
    sdk.startGame(world.blokaz, wallet, { seed, ...options }),
  );
  const { moveHistory: moves, score } = longGame(saltedDealSeed(seed, start.salt), moveCount);
  const submit = await metered(world, (options) =>
    sdk.submitScore(world.blokaz, wallet, { gameId: start.gameId, seed, moves, score, ...options }),
  );
  return { start: start.gas, submit: submit.gas };
}

/** A returning player's games, signed by a play key and sent by someone else. */
async function forwarded(world: World) {
  const { blokaz, accounts } = world;
  const player = accounts[1]!;
  await world.recordGame(player, 1);
  const key = await keyFor(world, 1, blokaz.addresses.BlokzGame, 0n, world.guest());
  const relayed = <T>(act: (options: sdk.SendOptions) => Promise<T>) =>
    metered(world, async (options) => {
      const sending: Promise<unknown>[] = [];
      const relay = async (signed: sdk.SignedCall) =>
        void sending.push(sdk.forwardCall(blokaz, world.wallet(0), { signed, ...options }));
      const result = await act({ relay });
      await Promise.all(sending);
      return result;
    });
  const start = async (seed: Hex) => ({
    seed,
    ...(await relayed((options) => sdk.startGame(blokaz, key, { seed, player, ...options }))),
  });
  const play = ({ gameId, seed, salt }: sdk.StartedGame & { seed: Hex }, moveCount: number) => {
    const { moveHistory: moves, score } = longGame(saltedDealSeed(seed, salt), moveCount);
    return { gameId, seed, moves, score };
  };
  /** A strike makes room at the top, so that each measured game goes there. */
  const submit = async (act: () => Promise<{ gas: number }>, { gameId }: sdk.StartedGame) => {
    const board = () => sdk.getLeaderboard(blokaz, epoch);
    const epoch = await sdk.getCurrentEpoch(blokaz);
    for (const { gameId: id } of (await board()).filter(({ score }) => score > 1000)) {
      const change = { name: 'strikeEntry', gameId: id, reason: 'Bench' } as const;
      await sdk.administer(blokaz, world.wallet(0), { change });
    }
    while ((await board()).length < 50) await rankedGame(world, 20);
    const { gas } = await act();
    if ((await board())[0]!.gameId !== gameId) throw new Error('The game did not top the board.');
    return gas;
  };

  // The key's first call also opens its count with the forwarder, which is paid for once.
  const warmUp = await start(world.nextSeed());
  await relayed((options) => sdk.submitScore(blokaz, key, { ...play(warmUp, 1), ...options }));

  const first = await start(world.nextSeed());
  const gas = await submit(
    () => relayed((options) => sdk.submitScore(blokaz, key, { ...play(first, 150), ...options })),
    first,
  );
  report('forwarded: start, a returning player’s key', first.gas, 'gas');
  report('forwarded: 150 moves, top of a full board', gas, 'gas');
  report('forwarded: both together', first.gas + gas, 'gas', { most: 400_000 });

  const second = await start(world.nextSeed());
  const next = { ...play(second, 150), nextSeed: world.nextSeed(), player };
  report(
    'forwarded: the same, recorded as the next starts',
    await submit(
      () => relayed((options) => sdk.submitAndStart(blokaz, key, { ...next, ...options })),
      second,
    ),
    'gas',
    { most: 350_000 },
  );
}

async function ranked(world: World) {
  for (let seat = 0; seat < 50; seat++) await rankedGame(world, 1 + (seat % 20));
  const first = await rankedGame(world, 150);
  report('startGame, new player', first.start, 'gas');
  report('submitScore, 150 moves, top of a full board', first.submit, 'gas');
  report('both together', first.start + first.submit, 'gas', { most: 350_000 });
  await forwarded(world);

  // Each is longer than the last, so each tops the full board too, and only the moves differ.
  let before = { moves: 150, gas: first.submit };
  for (const moves of [1000, 2000, 3000]) {
    const { submit: gas } = await rankedGame(world, moves);
    report(
      `each further move, from ${before.moves} to ${moves}`,
      (gas - before.gas) / (moves - before.moves),
      'gas',
      { most: 550 },
    );
    before = { moves, gas };
  }
  report('each further move, from 150 to 3000', (before.gas - first.submit) / 2850, 'gas', {
    most: 537,
  });
  report('submitScore, 3,000 moves', before.gas, 'gas');
}

async function keyFor(
  world: World,
  player: number,
  contract: Address,
  id: bigint,
  wallet?: sdk.Wallet,
) {
  const key = wallet ?? world.wallet(await newPlayer(world));
  const expiry = (await sdk.getChainTime(world.blokaz)) + HOUR;
  await sdk.authorizePlayKey(world.blokaz, world.wallet(player), {
    key: key.account.address,
    scope: sdk.playKeyScope(contract, id),
    expiry,
    value: 0n,
  });
  return key;
}

async function live(world: World) {
  const { blokaz } = world;
  const tournamentId = await world.createTournament({ format: 'live', moveLimit: 60 });
  await sdk.joinTournament(blokaz, world.wallet(1), { tournamentId });
  const key = await keyFor(world, 1, blokaz.addresses.BlokzGame, tournamentId);
  const { gameId, gas } = await metered(world, (options) =>
    sdk.startTournamentGame(blokaz, key, {
      tournamentId,
      player: world.accounts[1]!,
      attempt: 1,
      ...options,
    }),
  );

  const seeds: bigint[] = [];
  const session = new GameSession(0n, { trios: trioSource(seeds) });
  const turns: number[] = [];
  for (
    let turn = await sdk.getLiveTurn(blokaz, gameId);
    turn?.state === 'ready';
    turn = await sdk.getLiveTurn(blokaz, gameId)
  ) {
    const { blockHash, moveCount } = turn;
    seeds.push(liveDealSeed(blockHash, gameId));
    session.deal();
    const moves = playWell(session, moveCount + 3).moveHistory.slice(moveCount);
    turns.push(
      (
        await metered(world, (options) =>
          sdk.playTurn(blokaz, key, { gameId, blockHash, moves, ...options }),
        )
      ).gas,
    );
  }
  report('Live start, by a play key', gas, 'gas');
  report('Live turn, by a play key: median', median(turns), 'gas', { most: 65_000 });
  report('Live turn: the dearest, which ends the game', Math.max(...turns), 'gas');
}

async function duel(world: World) {
  const { blokaz } = world;
  const sides = [1n, 2n].map((luck) => ({
    fleet: randomFleet(new DeterministicRNG(luck)),
    secret: world.nextSeed(),
  }));
  const { duelId } = await sdk.createDuel(blokaz, world.wallet(1), {
    ...sides[0]!,
    token: world.addresses.USDC,
    stake: 1n,
    moveSeconds: HOUR,
  });
  await sdk.joinDuel(blokaz, world.wallet(2), { ...sides[1]!, duelId });
  const keys = [
    await keyFor(world, 1, blokaz.addresses.BlokzDuel, duelId),
    await keyFor(world, 2, blokaz.addresses.BlokzDuel, duelId),
  ];

  const moves: number[] = [];
  for (
    let state = (await sdk.getDuel(blokaz, duelId))!;
    state.status === 'playing';
    state = (await sdk.getDuel(blokaz, duelId))!
  ) {
    const { lead } = state;
    const cell = fleetCells(sides[1 - lead]!.fleet)[state.sides[lead].shots.length] ?? 0;
    moves.push(
      (
        await metered(world, (options) =>
          sdk.fireShot(blokaz, keys[lead]!, { ...sides[lead]!, duel: state, cell, ...options }),
        )
      ).gas,
    );
  }
  report('duel move, by a play key: the dearest of a duel of hits', Math.max(...moves), 'gas', {
    most: 70_000,
  });
}

async function finalize(world: World) {
  const tournamentId = await world.createTournament({ entryFee: 0n, maxPlayers: 64 });
  await sdk.sponsorTournament(world.blokaz, world.wallet(0), {
    tournamentId,
    amount: 100_000_000n,
  });
  for (let seat = 0; seat < 64; seat++) {
    const player = await newPlayer(world);
    await sdk.joinTournament(world.blokaz, world.wallet(player), { tournamentId });
    await world.recordGame(player, 1, tournamentId);
  }
  await world.wait(3 * HOUR);
  const { gas } = await metered(world, (options) =>
    sdk.finalizeTournament(world.blokaz, world.wallet(0), { tournamentId, ...options }),
  );
  report('finalizeTournament, 64 players who all scored', gas, 'gas', { most: 1_500_000 });
}

function sizes() {
  for (const name of ['BlokzGame', 'BlokzViews', 'BlokzDuel'])
    report(`init code of ${name}`, size(readArtifact(name).bytecode), 'bytes', { most: 45_000 });
}

export async function benchGas(world: World) {
  sizes();
  for (const bench of [ranked, live, duel, finalize]) await bench(world);
}
