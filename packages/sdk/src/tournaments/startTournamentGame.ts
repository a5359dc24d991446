import { seedHash } from '@blokaz/engine';
import { zeroHash, type Address, type Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { findStartedGame, type StartedGame } from '../games/findStartedGame.ts';
import { call, type SendOptions } from '../send/call.ts';
import { send } from '../send/send.ts';
import { getSeat } from './getSeat.ts';

interface Attempt {
  tournamentId: bigint;
  player: Address;
  /** From 1. */
  attempt: number;
  /** The secret of a Replay game. A Live game needs none. */
  seed?: Hex;
}

/** Starts an attempt, from the player's wallet or their play key. */
export async function startTournamentGame(
  blokaz: Blokaz,
  wallet: Wallet,
  { tournamentId, player, attempt, seed = zeroHash, ...options }: Attempt & SendOptions,
): Promise<StartedGame> {
  let started: StartedGame | null = null;
  async function isDone(): Promise<boolean> {
    if ((await getSeat(blokaz, { tournamentId, player })).attemptsUsed !== attempt) return false;
    return Boolean((started ??= await findStartedGame(blokaz, { tournamentId, player, seed })));
  }
  await send(
    blokaz,
    wallet,
    [
      call(
        gameContract(blokaz),
        'startTournamentGame',
        [tournamentId, player, attempt, seedHash(seed, player)],
        isDone,
      ),
    ],
    options,
  );
  return started!;
}
