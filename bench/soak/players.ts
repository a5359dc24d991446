// Players who press again whenever something fails, as people do.
import {
  DeterministicRNG,
  GameSession,
  liveDealSeed,
  playReplay,
  randomFleet,
  saltedDealSeed,
  type Move,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { setTimeout } from 'node:timers/promises';
import type { Hex } from 'viem';
import { planTray, playWell } from '../../packages/engine/test/bots.ts';
import { fuelled } from '../../packages/sdk/test/seats.ts';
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
  /** The play keys that it has fuelled, and what they cost. */
  keys: { key: sdk.Wallet; scope?: Hex; payment: bigint }[];
}

export async function insist<Result>(
  { errors }: Crowd,
  act: () => Promise<Result>,
): Promise<Result> {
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

async function play(crowd: Crowd, device: Device, tournamentId?: bigint) {
  const { blokaz } = device;
  const seed = crowd.world.nextSeed();
  const player = device.wallet.account.address;
  const { wallet, relay } = tournamentId ? { wallet: keyOf(device), relay: undefined } : device;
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

export const keyOf = ({ keys }: Device) => keys.at(-1)!.key;

async function buyFuel(crowd: Crowd, { blokaz, wallet, keys }: Device, need: sdk.FuelNeed) {
  const key = crowd.world.guest();
  const playKey = await insist(crowd, () =>
    fuelled(blokaz, { player: wallet.account.address, key }, need),
  );
  keys.push({ key, payment: playKey.fuel.payment });
  return playKey;
}

/** Its newest key is for this contest. */
function assignKey({ blokaz, keys }: Device, ledger: sdk.LedgerName, id: bigint) {
  keys.at(-1)!.scope = sdk.playKeyScope(blokaz.addresses[ledger], id);
}

export async function join(crowd: Crowd, device: Device, tournamentId: bigint) {
  const { blokaz, wallet, relay } = device;
  const tournament = await insist(crowd, () => sdk.getTournament(blokaz, tournamentId));
  const playKey = await buyFuel(crowd, device, sdk.tournamentFuelNeedOf(tournament!));
  assignKey(device, 'BlokzGame', tournamentId);
  await insist(crowd, () => sdk.joinTournament(blokaz, wallet, { tournamentId, playKey, relay }));
}

export async function enter(crowd: Crowd, device: Device, tournamentId: bigint) {
  await crowd.think(120);
  await join(crowd, device, tournamentId);
  await play(crowd, device, tournamentId);
}

export async function enterLive(crowd: Crowd, device: Device, tournamentId: bigint) {
  const { blokaz, wallet } = device;
  await crowd.think(120);
  await join(crowd, device, tournamentId);
  const key = keyOf(device);
  const player = wallet.account.address;
  const { gameId } = await insist(crowd, () =>
    sdk.startTournamentGame(blokaz, key, { tournamentId, player, attempt: 1 }),
  );
  const replay = { rulesVersion: 1, deal: [] as bigint[], moves: [] as Move[] };
  for (let last; ; await crowd.think(8)) {
    const turn = await insist(crowd, () => sdk.getLiveTurn(blokaz, gameId));
    if (turn?.state === 'over') break;
    if (turn?.state !== 'ready' || turn.blockHash === last) continue;
    replay.deal.push(liveDealSeed((last = turn.blockHash), gameId));
    const { grid, currentPieces } = playReplay(replay);
    const moves = planTray(grid, currentPieces);
    replay.moves.push(...moves);
    await insist(crowd, () =>
      sdk.playTurn(blokaz, key, { gameId, blockHash: turn.blockHash, moves }),
    );
  }
  crowd.runs.set(gameId, playReplay(replay).score);
}

/** Sells back what each key has left. */
export async function sellBack(crowd: Crowd, { blokaz, wallet, keys }: Device) {
  for (const { key, scope } of keys)
    await insist(crowd, () => sdk.sweepPlayKey(blokaz, key, { to: wallet.account.address, scope }));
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
    const own = hide(1n);
    const token = crowd.world.addresses.USDC;
    const need = sdk.duelFuelNeedOf(token);
    const playKeys = [await buyFuel(crowd, first, need), await buyFuel(crowd, second, need)];
    const { duelId } = await by(first, sdk.createDuel, {
      ...own,
      token,
      stake: FEE,
      moveSeconds: 24 * HOUR,
      playKey: playKeys[0],
    });
    for (const device of [first, second]) assignKey(device, 'BlokzDuel', duelId);
    await by(second, sdk.joinDuel, { ...hide(2n), duelId, playKey: playKeys[1] });
    const joined = await insist(crowd, () => sdk.getDuel(first.blokaz, duelId));
    const byKey = { ...first, wallet: keyOf(first), relay: undefined };
    await by(byKey, sdk.fireShot, { ...own, duel: joined!, cell: 0 });
    await by(second, sdk.resignDuel, { duelId });
    await by(byKey, sdk.claimWin, { ...own, duelId });
    await claim(crowd, first, 'BlokzDuel');
    count = count + 1n;
    crowd.duels = crowd.duels + 1;
  }
  return count;
}
