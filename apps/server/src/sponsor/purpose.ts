import { fleetRoot, isLegalFleet, type Fleet } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { zeroAddress, type Address, type Hex } from 'viem';
import type { Charge, Share } from '../db/schema/sponsor.ts';
import type { ListedCall } from './allowList.ts';

const BOARD_SEATS = 50;

/** Whom and what a request is for, which decides what it counts against. */
export interface Purpose {
  player: Address;
  /** Unless it turns out to be repaid, or charged for. */
  share: Share;
  /** What it is part of. That is charged this much gas, if it has not been charged yet. */
  charge?: Pick<Charge, 'kind' | 'contestId' | 'attempt' | 'gas'>;
  /** The fuel that it buys. */
  order?: sdk.FuelOrder;
  /** The tournament whose tank may pay, if that `leaves` enough gas in it. */
  tank?: { id: bigint; leaves?: bigint };
  /** The server itself asks for it. */
  isKeepers?: boolean;
}

/** A signer is taken for a player's key only on the chain's word, so nobody can spend another's share. */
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

/** A tank pays for a join only from what every seat's play does not need, since seats can be left and taken again. */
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
    // An attempt starts on the tank only if it can end on it.
    tank: { id, leaves: number === undefined ? 0n : gas },
  };
}

/** @param gas 0 for a call that ends a duel, and so starts no charge. */
export function inDuel(player: Address, id: bigint, gas = sdk.SPONSORED_DUEL_GAS): Purpose {
  return { player, share: 'contest', charge: { kind: 'duel', contestId: id, attempt: 0, gas } };
}

async function wouldEnterBoard(
  blokaz: sdk.Blokaz,
  player: Address,
  score: number,
): Promise<boolean> {
  const board = await sdk.getLeaderboard(blokaz, await sdk.getCurrentEpoch(blokaz));
  const toBeat = board.find((row) => row.player === player) ?? board[BOARD_SEATS - 1];
  return score > (toBeat?.score ?? 0);
}

/** What is not part of one contest counts as its signer's free play, and so does a multicall that claims nothing. */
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
  /** Whoever signs a reveal, its secret shows that it comes from the fleet's player. */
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
    // Its creator is charged at the first shot. If that is refused, the duel never starts and nobody loses.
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
      // A `collect` alone works even if there is nothing to collect.
      const names = call.names.filter((name) => name !== 'collect');
      const isUpkeep = names.length > 0 && names.every((name) => /^(claim|finalize)/.test(name));
      return own(isUpkeep ? 'upkeep' : 'free');
    }
  }
}
