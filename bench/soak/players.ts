// Players who press again whenever something fails, as people do.
import { DeterministicRNG, GameSession, randomFleet, saltedDealSeed } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { setTimeout } from 'node:timers/promises';
import { playWell } from '../../packages/engine/test/bots.ts';
import { HOUR, type World } from '../../packages/sdk/test/world.ts';

export const FEE = 2_000_000n;

export interface Crowd {
  world: World;
  /** Every game that was played, with the score that its player saw. */
  runs: Map<bigint, number>;
  /** How often each error was met. */
  errors: Map<string, number>;
  duels: number;
  isOver: boolean;
  /** Waits up to this many seconds, by a seeded coin. */
  think(seconds: number): Promise<void>;
}

/** What one device has. */
export interface Device {
  blokaz: sdk.Blokaz;
  wallet: sdk.Wallet;
  relay: sdk.SendOptions['relay'];
}

async function insist<Result>({ errors }: Crowd, act: () => Promise<Result>): Promise<Result> {
  for (const met: string[] = []; ;) {
    try {
      return await act();
    } catch (cause) {
      const { code } = sdk.explainError(cause);
      errors.set(code, (errors.get(code) ?? 0) + 1);
      if (met.push(code) % 10 === 0)
        console.log(`A player keeps failing: ${met.slice(-10)}`, cause);
      if (met.length === 40) throw cause;
      await setTimeout(4000);
    }
  }
}

async function play(crowd: Crowd, { blokaz, wallet, relay }: Device, tournamentId?: bigint) {
  const [seed, player] = [crowd.world.nextSeed(), wallet.account.address];
  const { gameId, salt } = await insist(crowd, () =>
    tournamentId
      ? sdk.startTournamentGame(blokaz, wallet, { tournamentId, player, attempt: 1, seed, relay })
      : sdk.startGame(blokaz, wallet, { seed, relay }),
  );
  const { moveHistory: moves, score } = playWell(new GameSession(saltedDealSeed(seed, salt)), 9);
  crowd.runs.set(gameId, score);
  await crowd.think(20);
  await insist(crowd, () =>
    sdk.submitScore(blokaz, wallet, { gameId, tournamentId, seed, moves, score, relay }),
  );
}

export async function playRanked(crowd: Crowd, device: Device) {
  for (await crowd.think(90); !crowd.isOver; await crowd.think(150)) await play(crowd, device);
}

const claim = (crowd: Crowd, { blokaz, wallet, relay }: Device, ledger: sdk.LedgerName) =>
  insist(crowd, () =>
    sdk
      .claim(blokaz, wallet, { ledger, token: crowd.world.addresses.USDC, relay })
      .catch((error) => (error.code === 'NothingToClaim' ? undefined : Promise.reject(error))),
  );

export async function enter(crowd: Crowd, device: Device, tournamentId: bigint) {
  const { blokaz, wallet, relay } = device;
  await crowd.think(120);
  await insist(crowd, () => sdk.joinTournament(blokaz, wallet, { tournamentId, relay }));
  await play(crowd, device, tournamentId);
}

export async function collect(crowd: Crowd, device: Device) {
  await crowd.think(60);
  await claim(crowd, device, 'BlokzGame');
}

/** The first fires one shot, and the second resigns. Returns how many they played. */
export async function duel(crowd: Crowd, first: Device, second: Device) {
  const hide = (luck: bigint) => ({
    fleet: randomFleet(new DeterministicRNG(luck)),
    secret: crowd.world.nextSeed(),
  });
  const by = <Args, Result>(
    { blokaz, wallet, relay }: Device,
    action: (blokaz: sdk.Blokaz, wallet: sdk.Wallet, args: Args) => Promise<Result>,
    args: Args,
  ) => insist(crowd, () => action(blokaz, wallet, { ...args, relay }));
  let count = 0n;
  for (await crowd.think(60); !crowd.isOver; await crowd.think(90)) {
    const [own, token] = [hide(1n), crowd.world.addresses.USDC];
    const { duelId } = await by(first, sdk.createDuel, {
      ...own,
      token,
      stake: FEE,
      moveSeconds: 24 * HOUR,
    });
    await by(second, sdk.joinDuel, { ...hide(2n), duelId });
    const joined = await insist(crowd, () => sdk.getDuel(first.blokaz, duelId));
    await by(first, sdk.fireShot, { ...own, duel: joined!, cell: 0 });
    await by(second, sdk.resignDuel, { duelId });
    await by(first, sdk.claimWin, { ...own, duelId });
    await claim(crowd, first, 'BlokzDuel');
    [count, crowd.duels] = [count + 1n, crowd.duels + 1];
  }
  return count;
}
