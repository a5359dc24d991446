import { seedHash } from '@blokaz/engine';
import type { Hex } from 'viem';
import { gameContract, type Blokaz, type Wallet } from '../blokaz.ts';
import { call, type SendOptions } from '../send/call.ts';
import { send } from '../send/send.ts';
import { findStartedGame, type StartedGame } from './findStartedGame.ts';
import { getActiveGame } from './getActiveGame.ts';

/** Starts a ranked game on a secret seed, and abandons any other that the player has open. */
export async function startGame(
  blokaz: Blokaz,
  wallet: Wallet,
  { seed, ...options }: { seed: Hex } & SendOptions,
): Promise<StartedGame> {
  const player = wallet.account.address;
  let started: StartedGame | null = null;
  const isDone = async (): Promise<boolean> =>
    Boolean((started ??= await findStartedGame(blokaz, { player, seed })));

  const open = await getActiveGame(blokaz, player);
  const start =
    open === 0n
      ? call(gameContract(blokaz), 'startGame', [seedHash(seed, player)], isDone)
      : call(gameContract(blokaz), 'restartGame', [open, seedHash(seed, player)], isDone);
  await send(blokaz, wallet, [start], options);
  return started!;
}
