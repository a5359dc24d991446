// Shows the chain this device's secrets once they are due, unasked: a winner's fleet, and an Arena's turns.
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { findKey } from '../../chain/keys/playKeys.ts';
import { findKeyWallet, makeThrowawayWallet } from '../../chain/wallets/keyWallet.ts';
import type { Errands } from '../../chain/sending/errands.ts';
import { arenas } from '../tournaments/arena/savedArenas.ts';
import { hiddenFleets } from '../duels/savedFleets.ts';
import { playKeys } from '../../chain/wallets/savedPlayKeys.ts';
import { arenaName } from '../tournaments/arena/dealer.ts';

/** After a try, the same secret is left alone for this long. */
const REST_MS = 30_000;
/** With a server, its keeper has this many seconds after the end to open every seat at its own cost. */
const KEEPERS_SECONDS = 60;
/** Opening a seat whose beacon rounds are verified takes no less. */
const LEAST_OPENING_GAS = 200_000n;

const restsUntil = new Map<string, number>();

/** Resolves to whether the work was tried and changed the chain. */
async function tryNow(topic: string, work: () => Promise<boolean>): Promise<boolean> {
  if (performance.now() < (restsUntil.get(topic) ?? 0)) return false;
  restsUntil.set(topic, Infinity);
  const isDone = await work().catch(() => false);
  restsUntil.set(topic, performance.now() + REST_MS);
  return isDone;
}

/** The player's play key for a contest, or the player if they are a guest of this device. */
function findSigner(
  blokaz: sdk.Blokaz,
  player: Address,
  contract: sdk.LedgerName,
  id: bigint,
): Promise<sdk.Wallet | undefined> {
  const scope = sdk.playKeyScope(blokaz.addresses[contract], id);
  return findKeyWallet(
    blokaz,
    findKey(blokaz, playKeys.get().keys, player, scope)?.address ?? player,
  );
}

/** Reveals the winner's fleet, if this device has it. The secret is the proof, so any key can sign. */
export async function revealFleet(
  blokaz: sdk.Blokaz,
  errands: Errands,
  { id: duelId, status, sides, lead }: sdk.Duel,
): Promise<boolean> {
  const { player, root } = sides[lead];
  const hidden = hiddenFleets.get().byRoot[root];
  if (status !== 'won' || !hidden) return false;
  const topic = `${player}:reveal:${duelId}`;
  return tryNow(topic, async () => {
    const signer =
      (await findSigner(blokaz, player, 'BlokzDuel', duelId)) ??
      (blokaz.server && (await makeThrowawayWallet(blokaz)));
    if (!signer) return false;
    const { stage } = await errands.run(topic, undefined, async (_options, payer) => {
      await payer.ask(player, { entry: { duelId }, isUpkeep: true });
      return payer.send(signer, (options) =>
        sdk.claimWin(blokaz, signer, { ...hidden, duelId, ...options }),
      );
    });
    return stage === 'done';
  });
}

export const savedTurns = (blokaz: sdk.Blokaz, id: bigint): sdk.Turn[] =>
  arenas.get().all[arenaName(blokaz, id)]?.turns ?? [];

/** This device's turns of a player, if their seat in an Arena is sealed and not opened yet. */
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
    // Verifying the beacon is most of the cost, and is not worth it unasked where nothing can be won.
    if (!step || (prizePool === 0n && step.rounds.length > 0)) return false;
    const { stage } = await errands.run(topic, undefined, (options) =>
      sdk.scoreArena(blokaz, key, { tournamentId, player, turns: shut.turns, ...options }),
    );
    return stage === 'done';
  });
}
