import { fleetRoot, isLegalFleet, type Fleet } from '@blokaz/engine';
import { canPlayFor, getDuel, getGame, playKeyScope, type Blokaz } from '@blokaz/sdk';
import { zeroAddress, type Address, type Hex } from 'viem';
import type { ListedCall } from './allowList.ts';
import { readDuelSeat, readStakeSeat, readTournamentSeat, type Seat } from './seats.ts';

/**
 * - `free`: on a contest with no money in it. It is free play, and all of it shares one origin's quota.
 * - `timed`: an Arena's turns, which cannot wait for tomorrow's quota. It is free play with none.
 * - `paid`: money waits on it, so it may use the whole budget.
 * - `promised`: the turns of an Arena in which a player has a reserve. It is paid whatever the budget says.
 */
export type Urgency = 'free' | 'timed' | 'paid' | 'promised';

/** Whom and what a request is for, which decides what it counts against. */
export interface Subject {
  player: Address;
  seat?: Seat;
  /** It collects money, which a paying player needs besides their moves. */
  isUpkeep?: boolean;
  /** Set for one of the server's own duties. */
  urgency?: Urgency;
}

/** A signer is taken for a player's key only on the chain's word, so nobody can spend another's share. */
async function whoPlays(
  blokaz: Blokaz,
  signer: Address,
  player: Address | undefined,
  contract: 'BlokzGame' | 'BlokzDuel',
  id: bigint,
): Promise<Address> {
  if (!player || player === signer) return signer;
  const scope = playKeyScope(blokaz.addresses[contract], id);
  return (await canPlayFor(blokaz, { player, key: signer, scope })) ? player : signer;
}

/** What is not part of one contest counts as its signer's free play, and so does a multicall. */
export async function findSubject(
  blokaz: Blokaz,
  signer: Address,
  call: ListedCall,
): Promise<Subject> {
  async function inTournament(id: bigint, named?: Address): Promise<Subject> {
    const player = await whoPlays(blokaz, signer, named, 'BlokzGame', id);
    return { player, seat: id === 0n ? undefined : await readTournamentSeat(blokaz, player, id) };
  }
  async function inGame(gameId: bigint): Promise<Subject> {
    const game = await getGame(blokaz, gameId);
    return inTournament(game?.tournamentId ?? 0n, game?.player);
  }
  async function inDuel(id: bigint, root?: Hex): Promise<Subject> {
    const duel = await getDuel(blokaz, id);
    if (!duel) return { player: signer };
    const player = await whoPlays(blokaz, signer, duel.sides[duel.lead].player, 'BlokzDuel', id);
    const seat = await readDuelSeat(blokaz, player, duel, root);
    return { player, seat: seat.isTaken || root ? seat : undefined };
  }
  /** Whoever signs a reveal, its secret shows that it comes from the fleet's player. */
  async function revealing(id: bigint, fleet: Fleet, secret: Hex): Promise<Subject> {
    const duel = await getDuel(blokaz, id);
    const root = isLegalFleet(fleet) && fleetRoot(fleet, secret);
    const player = duel?.sides.find((side) => side.root === root)?.player;
    return player
      ? { player, seat: await readDuelSeat(blokaz, player, duel!) }
      : { player: signer };
  }

  switch (call.functionName) {
    case 'startGame':
      return inTournament(0n, call.args[1] === zeroAddress ? signer : call.args[1]);
    case 'abandonGame':
    case 'submitScore':
    case 'playTurn':
      return inGame(call.args[0]);
    case 'submitTournamentScore':
      return inGame(call.args[1]);
    case 'startTournamentGame':
      return inTournament(call.args[0], call.args[1]);
    case 'joinTournament':
    case 'leaveTournament':
      return inTournament(call.args[0]);
    case 'createDuel': {
      const [token, stake, root] = call.args;
      return { player: signer, seat: await readStakeSeat(blokaz, signer, { token, stake, root }) };
    }
    case 'joinDuel':
      return inDuel(call.args[0], call.args[1]);
    case 'openFire':
    case 'answerAndFire':
    case 'resign':
      return inDuel(call.args[0]);
    case 'cancelDuel':
      return { ...(await inDuel(call.args[0])), isUpkeep: true };
    case 'claimWin':
      return { ...(await revealing(...call.args)), isUpkeep: true };
    default:
      return {
        player: signer,
        isUpkeep: call.names.every((name) => /^(claim|collect|finalize)/.test(name)),
      };
  }
}
