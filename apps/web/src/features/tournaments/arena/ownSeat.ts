// Opens a player's sealed turns after an Arena has ended, from the copies saved on this device.
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { findSigner, tryNow } from '../../../chain/keys/unasked.ts';
import type { Errands } from '../../../chain/sending/errands.ts';
import { arenaName } from './dealer.ts';
import { arenas } from './savedArenas.ts';

/** With a server, wait this long after the end, so that its keeper can open every seat at its own cost. */
const KEEPERS_SECONDS = 60;
/** The least gas that opening a seat can take, which is when its beacon rounds are already verified. */
const LEAST_OPENING_GAS = 200_000n;

export const savedTurns = (blokaz: sdk.Blokaz, id: bigint): sdk.Turn[] =>
  arenas.get().all[arenaName(blokaz, id)]?.turns ?? [];

/** The player's turns that are saved on this device, if their seat has sealed turns and is not opened yet. */
export async function findShutTurns(
  blokaz: sdk.Blokaz,
  id: bigint,
  player: Address,
): Promise<{ arena: sdk.Arena; turns: sdk.Turn[] } | undefined> {
  const turns = savedTurns(blokaz, id).filter((turn) => turn.player === player);
  const arena = turns.length > 0 && (await sdk.getArena(blokaz, id));
  if (!arena) return undefined;
  const [seals] = await sdk.getSeals(blokaz, arena, [player]);
  return seals!.isOpened || seals!.rounds.length === 0 ? undefined : { arena, turns };
}

/** Whether an Arena has ended, and its result still depends on which seats are opened. */
export function isBeingScored(tournament: sdk.Tournament, now: number): boolean {
  const { terms, status } = tournament;
  return (
    terms.format === 'arena' && status === 'open' && now >= terms.endTime && !sdk.isVoid(tournament)
  );
}

/** Opens the player's own seat with their play key's CELO, if the server has not. */
export async function openOwnSeat(
  blokaz: sdk.Blokaz,
  errands: Errands,
  { tournament, player, now }: { tournament: sdk.Tournament; player: Address; now: number },
): Promise<boolean> {
  const { id: tournamentId, prizePool } = tournament;
  if (!isBeingScored(tournament, blokaz.server ? now - KEEPERS_SECONDS : now)) return false;
  const topic = `${player}:open:${tournamentId}`;
  return tryNow(topic, async () => {
    const key = await findSigner(blokaz, player, 'BlokzGame', tournamentId);
    const canPay = key && (await sdk.canPayFees(blokaz, key.account.address, LEAST_OPENING_GAS));
    const shut = canPay && (await findShutTurns(blokaz, tournamentId, player));
    const step = shut && (await sdk.planScoring(blokaz, shut.arena, shut.turns));
    // Verifying beacon rounds is most of the cost, so do not pay for that automatically when there is no prize.
    if (!step || (prizePool === 0n && step.rounds.length > 0)) return false;
    const { stage } = await errands.run(topic, undefined, (options) =>
      sdk.scoreArena(blokaz, key, { tournamentId, player, turns: shut.turns, ...options }),
    );
    return stage === 'done';
  });
}
