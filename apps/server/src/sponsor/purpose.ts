import { fleetRoot, isLegalFleet, type Fleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { zeroAddress, type Address, type Hex } from 'viem';
import { readContract } from 'viem/actions';
import type { Charge, Share } from '../db/schema/sponsor.ts';
import type { ListedCall } from './allowList.ts';

const BOARD_SEATS = 50;

/** The player and the activity that a request is for. These decide which quota and which share of the budget pay. */
export interface Purpose {
  player: Address;
  /** The share of the budget that pays, unless the request turns out to be `repaid` or covered by a charge. */
  share: Share;
  /** The attempt, duel or Arena seat that the request belongs to, and the gas to reserve if it has no charge yet. */
  charge?: Pick<Charge, 'kind' | 'contestId' | 'attempt' | 'gas'>;
  /** The fuel that the call buys. Part of that payment may repay the sponsor. */
  order?: sdk.FuelOrder;
  /** The tournament whose tank may pay, provided that `leaves` gas would still be in the tank afterwards. */
  tank?: { id: bigint; leaves?: bigint };
  /** True for the server's own calls, such as the keeper's. */
  isKeepers?: boolean;
}

/**
 * The player whose quota a call uses: `player` if the chain confirms that the signer may play for them, and otherwise
 * the signer. So nobody can use up another player's quota.
 */
async function whoPlays(
  blokaz: sdk.Blokaz,
  signer: Address,
  player: Address | undefined,
  contract: sdk.LedgerName,
  id: bigint,
): Promise<Address> {
  if (!player || player === signer) return signer;
  const scope = sdk.playKeyScope(blokaz.addresses[contract], id);
  return (await sdk.canPlayFor(blokaz, { player, key: signer, scope })) ? player : signer;
}

/**
 * The purpose of joining a tournament. The tank pays only if it would still hold enough for every seat's play, since
 * players could otherwise drain it by leaving and joining.
 */
export async function findEntry(blokaz: sdk.Blokaz, player: Address, id: bigint): Promise<Purpose> {
  const tournament = await sdk.getTournament(blokaz, id);
  if (!tournament) return { player, share: 'contest' };
  return {
    player,
    share: 'contest',
    tank: { id, leaves: sdk.sponsoredGasOf(tournament.terms).play },
  };
}

/** @param number By default, the attempt that the player last started. */
export async function findAttempt(
  blokaz: sdk.Blokaz,
  player: Address,
  id: bigint,
  number?: number,
): Promise<Purpose> {
  const [tournament, attempt] = await Promise.all([
    sdk.getTournament(blokaz, id),
    number ?? sdk.getSeat(blokaz, { tournamentId: id, player }).then((seat) => seat.attemptsUsed),
  ]);
  const gas = tournament ? sdk.sponsoredAttemptGasOf(tournament.terms) : 0n;
  return {
    player,
    share: 'contest',
    charge: { kind: 'attempt', contestId: id, attempt, gas },
    // The tank pays for starting an attempt only if it holds enough for the whole attempt.
    tank: { id, leaves: number === undefined ? 0n : gas },
  };
}

/** @param gas The gas to reserve for the duel. Pass 0 for a call that ends a duel, so that it creates no charge. */
export function inDuel(player: Address, id: bigint, gas = sdk.SPONSORED_DUEL_GAS): Purpose {
  return { player, share: 'contest', charge: { kind: 'duel', contestId: id, attempt: 0, gas } };
}

async function wouldEnterBoard(
  blokaz: sdk.Blokaz,
  player: Address,
  score: number,
): Promise<boolean> {
  const epoch = await sdk.getCurrentEpoch(blokaz);
  const [best, board, playerCount] = await Promise.all([
    sdk.getWeeklyBest(blokaz, { epoch, player }),
    sdk.getLeaderboard(blokaz, epoch),
    readContract(blokaz.client, {
      address: blokaz.addresses.BlokzGame,
      abi: sdk.gameAbi,
      functionName: 'weeklyPlayerCount',
      args: [epoch],
    }),
  ]);
  // A full board shows fewer rows than it has seats when two of them are one person's.
  const last = playerCount >= BOARD_SEATS ? board.at(-1) : undefined;
  const toBeat = board.find((row) => row.player === player) ?? last;
  return score > Math.max(best, toBeat?.score ?? 0);
}

/**
 * Works out whom and what a call is for. A call that belongs to no one contest, such as a multicall, is its signer's
 * upkeep if it only claims or settles, and otherwise their free play.
 */
export async function findPurpose(
  blokaz: sdk.Blokaz,
  signer: Address,
  call: ListedCall,
): Promise<Purpose> {
  async function inGame(gameId: bigint, score = 0): Promise<Purpose> {
    const { tournamentId: id = 0n, player: owner } = (await sdk.getGame(blokaz, gameId)) ?? {};
    const player = await whoPlays(blokaz, signer, owner, 'BlokzGame', id);
    if (id !== 0n) return findAttempt(blokaz, player, id);
    const isTop = score > 0 && (await wouldEnterBoard(blokaz, player, score));
    return { player, share: isTop ? 'upkeep' : 'free' };
  }
  async function firing(id: bigint): Promise<Purpose> {
    const duel = await sdk.getDuel(blokaz, id);
    return inDuel(
      await whoPlays(blokaz, signer, duel?.sides[duel.lead].player, 'BlokzDuel', id),
      id,
    );
  }
  /**
   * A call that ends a duel. A reveal counts as the fleet's player's whoever signs it, since only they know its
   * secret.
   */
  async function ending(id: bigint, fleet?: Fleet, secret?: Hex): Promise<Purpose> {
    const duel = await sdk.getDuel(blokaz, id);
    const root = fleet && isLegalFleet(fleet) && fleetRoot(fleet, secret!);
    const player = duel?.sides.find((side) => side.root === root)?.player ?? signer;
    return duel?.stake ? { player, share: 'upkeep' } : inDuel(player, id, 0n);
  }
  const own = (share: Share, order?: sdk.FuelOrder): Purpose => ({ player: signer, share, order });

  switch (call.functionName) {
    case 'startGame': {
      const named = call.args[1] === zeroAddress ? signer : call.args[1];
      return { player: await whoPlays(blokaz, signer, named, 'BlokzGame', 0n), share: 'free' };
    }
    case 'submitScore':
      return inGame(call.args[0], call.args[3]);
    case 'recordGame': {
      const [{ player, score }] = call.args;
      return own((await wouldEnterBoard(blokaz, player, score)) ? 'upkeep' : 'free');
    }
    case 'abandonGame':
    case 'playTurn':
      return inGame(call.args[0]);
    case 'submitTournamentScore':
      return inGame(call.args[1]);
    case 'startTournamentGame': {
      const [id, named, attempt] = call.args;
      return findAttempt(
        blokaz,
        await whoPlays(blokaz, signer, named, 'BlokzGame', id),
        id,
        attempt,
      );
    }
    case 'joinTournament':
      return { ...(await findEntry(blokaz, signer, call.args[0])), order: call.args[3].fuel };
    case 'leaveTournament':
      return own(
        (await sdk.getTournament(blokaz, call.args[0]))?.terms.entryFee ? 'upkeep' : 'contest',
      );
    case 'createTournament':
      return own('free', call.args[3].order);
    case 'prepayTournament':
      return own('free', call.args[1].order);
    case 'fuelKey':
      return own('contest', call.args[2].fuel);
    // A duel's creator is charged at the first shot, not here. If that is refused, the duel never starts and nobody
    // loses.
    case 'createDuel':
      return own('contest', call.args[6].fuel);
    case 'joinDuel':
      return { ...inDuel(signer, call.args[0]), order: call.args[3].fuel };
    case 'openFire':
    case 'answerAndFire':
      return firing(call.args[0]);
    case 'resign':
    case 'cancelDuel':
      return ending(call.args[0]);
    case 'claimWin':
      return ending(...call.args);
    default: {
      // `collect` succeeds even when there is nothing to collect, so on its own it does not make a call upkeep.
      const names = call.calls
        .map(({ functionName }) => functionName)
        .filter((name) => name !== 'collect');
      const isUpkeep = names.length > 0 && names.every((name) => /^(claim|finalize)/.test(name));
      return own(isUpkeep ? 'upkeep' : 'free');
    }
  }
}
