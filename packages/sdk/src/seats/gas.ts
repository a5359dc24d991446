// The most gas that each part of a contest takes, with a little to spare. `npm run bench` measures them.
import type { Address } from 'viem';
import type { Terms, Tournament } from '../tournaments/tournament.ts';

/** Gas when a play key sends its own transactions. */
const OWN = {
  start: 220_000,
  score: 200_000,
  move: 800,
  turn: 70_000,
  seal: 110_000,
  /** For each round of an Arena: verifying its beacon, and replaying its turn. */
  opening: 220_000,
  shot: 75_000,
  reveal: 200_000,
  /** Sending the player's signed claim to the forwarder, and selling back the leftover fuel. */
  ending: 700_000,
  /** For each entrant whose score a claim has to count, when it also finalizes the tournament. */
  counting: 15_000,
};

/** Gas when the calls are relayed, which includes the overhead of the forwarder and of an organiser's tank. */
const RELAYED = { entry: 400_000, start: 300_000, score: 240_000, turn: 130_000, shot: 110_000 };

/** Gas that the server spends on a tournament on its own initiative: sealing, opening and finalizing. */
const UPKEEP = {
  /** Sealing one turn. It gets its own transaction in a small Arena, and shares one in a large Arena. */
  seal: { alone: 70_000, shared: 26_000, sharedFrom: 16 },
  seat: 170_000,
  seatRound: 12_000,
  beaconRound: 200_000,
  finalizing: 400_000,
};

const MOST_SHOTS = 82;
/** How many entrants one page of a settlement counts. */
const MOST_COUNTED = 300;

type Shape = Pick<Terms, 'format' | 'moveLimit' | 'attempts' | 'maxPlayers'>;

/** What one seat takes in network fees, after its entry. */
export interface FuelNeed {
  /** The token with which the fuel is bought. */
  token: Address;
  /** The gas that the seat's play key needs to finish the contest without a server. */
  gas: bigint;
  /** The gas that the server, if there is one, will spend on the seat. */
  upkeepGas: bigint;
}

/** The gas that the sponsor reserves from its budget for one side when a free duel starts. */
export const SPONSORED_DUEL_GAS = BigInt(RELAYED.entry + MOST_SHOTS * RELAYED.shot);

/** The gas that a play key keeps in reserve for the claim, once play is over. */
export const endingGasOf = (playerCount: number): bigint =>
  BigInt(OWN.ending + OWN.counting * Math.min(playerCount, MOST_COUNTED));

/**
 * The gas that the server spends to seal and open one seat of an Arena, when `seated` players joined before it.
 * The first two seats share the cost of verifying the beacon.
 */
export function arenaSeatGasOf({ moveLimit }: Pick<Terms, 'moveLimit'>, seated: number): bigint {
  const { seal, seat, seatRound, beaconRound } = UPKEEP;
  const sealing = seated < seal.sharedFrom ? seal.alone : seal.shared;
  return BigInt(
    seat + (moveLimit / 3) * (sealing + seatRound + (seated < 2 ? beaconRound / 2 : 0)),
  );
}

/** What one Replay or Live attempt costs a sponsor. */
export function sponsoredAttemptGasOf({ format, moveLimit }: Shape): bigint {
  const game =
    format === 'live' ? (moveLimit / 3) * RELAYED.turn : RELAYED.score + moveLimit * OWN.move;
  return BigInt(RELAYED.start + game);
}

/** What a sponsor spends on a free tournament in which every seat is taken, and plays every attempt. */
export function sponsoredGasOf(terms: Shape): { entries: bigint; play: bigint } {
  let play = 0n;
  for (let seated = 0; seated < terms.maxPlayers; seated++)
    play +=
      terms.format === 'arena'
        ? arenaSeatGasOf(terms, seated)
        : BigInt(terms.attempts) * sponsoredAttemptGasOf(terms);
  return { entries: BigInt(terms.maxPlayers * RELAYED.entry), play };
}

/** @param attempts How many attempts are left to play. */
export function tournamentFuelNeedOf(
  { terms, playerCount }: Pick<Tournament, 'terms' | 'playerCount'>,
  attempts = terms.attempts,
): FuelNeed {
  const { token, format, moveLimit, maxPlayers } = terms;
  const trioGas = { live: OWN.turn, arena: OWN.seal + OWN.opening }[format as string];
  const game = trioGas ? (moveLimit / 3) * trioGas : OWN.score + moveLimit * OWN.move;
  const settling = playerCount < 2 ? UPKEEP.finalizing / 2 : OWN.counting;
  return {
    token,
    gas: BigInt(attempts * (OWN.start + game)) + endingGasOf(maxPlayers),
    upkeepGas: BigInt(settling) + (format === 'arena' ? arenaSeatGasOf(terms, playerCount) : 0n),
  };
}

export function duelFuelNeedOf(token: Address): FuelNeed {
  return { token, gas: BigInt(MOST_SHOTS * OWN.shot + OWN.reveal) + endingGasOf(0), upkeepGas: 0n };
}
