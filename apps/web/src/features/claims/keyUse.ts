// Works out from the chain what a play key is still needed for.
import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import type { PlayKey } from '../../chain/wallets/savedPlayKeys.ts';
import { hiddenFleets } from '../duels/savedFleets.ts';
import { findShutTurns, isBeingScored } from '../tournaments/arena/ownSeat.ts';

export interface Use {
  /**
   * - `no-contest`: the key is for Ranked or a profile, or for a duel that was never created.
   * - `has-secret`: play is over, but the key, even if expired, must still pay to reveal a fleet or open Arena turns.
   * - `may-claim`: the key's player is owed money, or may be later.
   */
  stage: 'in-play' | 'no-contest' | 'has-secret' | 'may-claim' | 'over';
  /** How many entrants a claim would have to count while settling, which decides its gas. */
  toCount?: number;
}

const DUEL_GOES_ON = ['waiting', 'joinable', 'my-turn', 'their-turn', 'unknown'];
/** The stages in which a stake can still be refunded or won. */
const DUEL_HOLDS_STAKE = ['unjoined', 'unstarted', 'reveal', 'their-reveal', 'take-back'];

async function readDuelUse(
  blokaz: sdk.Blokaz,
  id: bigint,
  player: Address,
  now: number,
): Promise<Use> {
  const duel = await sdk.getDuel(blokaz, id);
  const stage = duel ? sdk.duelStageOf(duel, player, now) : 'unknown';
  if (!duel || DUEL_GOES_ON.includes(stage)) return { stage: 'in-play' };
  if (stage === 'reveal' && hiddenFleets.get().byRoot[duel.sides[duel.lead].root])
    return { stage: 'has-secret' };
  const isOwed =
    duel.stake > 0n &&
    (DUEL_HOLDS_STAKE.includes(stage) ||
      (await sdk.getCredit(blokaz, { ledger: 'BlokzDuel', token: duel.token, player })) > 0n);
  return { stage: isOwed ? 'may-claim' : 'over' };
}

async function readTournamentUse(
  blokaz: sdk.Blokaz,
  tournamentId: bigint,
  player: Address,
  now: number,
): Promise<Use> {
  const [tournament, seat] = await Promise.all([
    sdk.getTournament(blokaz, tournamentId),
    sdk.getSeat(blokaz, { tournamentId, player }),
  ]);
  if (!tournament) return { stage: 'in-play' };
  const { status, prizePool, playerCount, terms } = tournament;
  const { left, isOver } = sdk.attemptsOf(tournament, seat, now);
  if (!seat.joined) {
    const mayJoin = !sdk.whyJoiningClosed(tournament, now);
    if (mayJoin && !(await sdk.getLeaving(blokaz, { tournamentId, player })).hasLeft)
      return { stage: 'in-play' };
  } else if (prizePool > 0n && isBeingScored(tournament, now)) {
    if (await findShutTurns(blokaz, tournamentId, player)) return { stage: 'has-secret' };
  } else if (!isOver && (left > 0 || seat.openGameId !== 0n)) return { stage: 'in-play' };

  const [due, credit] = await Promise.all([
    sdk.getDue(blokaz, { tournamentId, player }),
    sdk.getCredit(blokaz, { ledger: 'BlokzGame', token: terms.token, player }),
  ]);
  // A large tournament's prizes are unknown (`due` is null) until all its pages of entrants are counted.
  const isUndecided = status === 'open' && (!tournament.canFinalize || due === null);
  const mayBeOwed = (seat.joined && prizePool > 0n && isUndecided) || Boolean(due) || credit > 0n;
  const seats = now > terms.joinDeadline ? playerCount : terms.maxPlayers;
  return { stage: mayBeOwed ? 'may-claim' : 'over', toCount: status === 'open' ? seats : 0 };
}

/**
 * @param blokaz Must be pinned to one block, whose time is `now`. Reads from two different blocks could show the
 *   contest as full, and yet miss this player as its last entrant.
 */
export async function readUse(blokaz: sdk.Blokaz, key: PlayKey, now: number): Promise<Use> {
  const { href, scope, player } = key;
  const id = BigInt(/\d+/.exec(href)?.[0] ?? 0);
  const isOf = (contract: Address): boolean =>
    id !== 0n && scope === sdk.playKeyScope(contract, id);
  if (isOf(blokaz.addresses.BlokzDuel)) return readDuelUse(blokaz, id, player, now);
  if (isOf(blokaz.addresses.BlokzGame)) return readTournamentUse(blokaz, id, player, now);
  return { stage: 'no-contest' };
}
