import * as sdk from '@blokaz/sdk';
import type { Address, Hex } from 'viem';
import type { Reserve } from '../db/schema/sponsor.ts';
import { worthOf } from '../worth.ts';

// What each signed call can take, with the forwarder's share and some to spare.
const GAS = {
  entry: 450_000,
  start: 260_000,
  turn: 110_000,
  score: 200_000,
  move: 800,
  shot: 110_000,
  /** One of two players' share of an Arena's round: sealing, its beacon, and opening. */
  round: 190_000,
};
/** A duel's way out, and room for the last call's limit, which is above what it uses. */
const LAST_GAS = 700_000;
const MOST_SHOTS = 82;

/** One player's place in one contest, whether or not they have taken it. */
export interface Seat extends Pick<Reserve, 'player' | 'kind' | 'contest'> {
  duelId?: bigint;
  /** The fee and the sponsorship per seat, or the stake, in 18 decimals. Every token counts as a dollar. */
  worth: bigint;
  /** All that playing it to the end can take. */
  gas: bigint;
  isTaken: boolean;
  /** Nothing that has a deadline is left for this player to do. */
  isOver: boolean;
  /** For a tournament, in how many seconds it ends. */
  lasts?: number;
}

export async function readTournamentSeat(
  blokaz: sdk.Blokaz,
  player: Address,
  tournamentId: bigint,
): Promise<Seat | undefined> {
  const [tournament, seat, now] = await Promise.all([
    sdk.getTournament(blokaz, tournamentId),
    sdk.getSeat(blokaz, { tournamentId, player }),
    sdk.getChainTime(blokaz),
  ]);
  if (!tournament) return undefined;
  const { token, entryFee, maxPlayers, format, moveLimit, attempts, endTime } = tournament.terms;
  const trio = { live: GAS.turn, arena: GAS.round }[format as string];
  const game = trio ? (moveLimit / 3) * trio : GAS.score + moveLimit * GAS.move;
  const { left, isOver } = sdk.attemptsOf(tournament, seat, now);
  return {
    ...{ player, kind: 'tournament', contest: String(tournamentId) },
    worth: await worthOf(blokaz, token, entryFee + tournament.sponsorship / BigInt(maxPlayers)),
    gas: BigInt(GAS.entry + attempts * (GAS.start + game) + LAST_GAS),
    isTaken: seat.joined,
    isOver: isOver || (left === 0 && seat.openGameId === 0n),
    lasts: endTime - now,
  };
}

/** The seat that a player would take by staking this, with the fleet that has this root. */
export async function readStakeSeat(
  blokaz: sdk.Blokaz,
  player: Address,
  { token, stake, root }: { token: Address; stake: bigint; root: Hex },
): Promise<Seat> {
  const tokens = stake === 0n ? [] : await sdk.getTokens(blokaz, 'BlokzDuel');
  const decimals = tokens.find(({ address }) => address === token)?.decimals;
  return {
    ...{ player, kind: 'duel', contest: root, isTaken: false, isOver: false },
    worth: decimals === undefined ? 0n : (stake * 10n ** 18n) / 10n ** BigInt(decimals),
    gas: BigInt(GAS.entry + MOST_SHOTS * GAS.shot + LAST_GAS),
  };
}

/** @param root For a player who is yet to join, their fleet's. */
export async function readDuelSeat(
  blokaz: sdk.Blokaz,
  player: Address,
  duel: sdk.Duel,
  root: Hex = '0x',
): Promise<Seat> {
  const side = sdk.duelSideOf(duel, player);
  if (side !== undefined) root = duel.sides[side].root;
  const [seat, now] = await Promise.all([
    readStakeSeat(blokaz, player, { ...duel, root }),
    sdk.getChainTime(blokaz),
  ]);
  const stage = sdk.duelStageOf(duel, player, now);
  const isOver =
    stage === 'reveal'
      ? now > duel.deadline
      : !['waiting', 'joinable', 'my-turn', 'their-turn'].includes(stage);
  return { ...seat, duelId: duel.id, isTaken: side !== undefined, isOver };
}

export async function readSeat(
  blokaz: sdk.Blokaz,
  player: Address,
  entry: sdk.Entry,
): Promise<Seat | undefined> {
  if ('tournamentId' in entry) return readTournamentSeat(blokaz, player, entry.tournamentId);
  if ('stake' in entry) return readStakeSeat(blokaz, player, { ...entry, root: '0x' });
  const duel = await sdk.getDuel(blokaz, entry.duelId);
  return duel ? readDuelSeat(blokaz, player, duel) : undefined;
}
