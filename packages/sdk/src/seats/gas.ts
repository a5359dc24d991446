// The most gas that each part of a contest takes, with a little to spare. `npm run bench` measures them.
import type { Address } from 'viem';
import type { Terms, Tournament } from '../tournaments/tournament.ts';

/** As a key's own transactions. */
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
  /** Bringing the player's signed claim to the forwarder, and selling back what is left. */
  ending: 700_000,
  /** For each entrant that a claim has to count first. */
  counting: 15_000,
};

/** As signed calls, which the forwarder and an organiser's tank both add to. */
const RELAYED = { entry: 400_000, start: 300_000, score: 240_000, turn: 130_000, shot: 110_000 };

/** What the server spends on a tournament unasked. */
const UPKEEP = {
  /** A turn has a transaction to itself in a small Arena, and shares one in a large. */
  seal: { alone: 70_000, shared: 26_000, sharedFrom: 16 },
  seat: 170_000,
  seatRound: 12_000,
  beaconRound: 200_000,
  finalizing: 400_000,
};

const MOST_SHOTS = 82;
/** One page of a settlement. */
const MOST_COUNTED = 300;

type Shape = Pick<Terms, 'format' | 'moveLimit' | 'attempts' | 'maxPlayers'>;

/** What one seat takes in network fees, after its entry. */
export interface FuelNeed {
  /** What it is paid for in. */
  token: Address;
  /** What its play key needs to finish with no server. */
  gas: bigint;
  /** What the server will spend on it, if there is one. */
  upkeepGas: bigint;
}

/** The gas that a sponsor sets against its budget as a free duel starts, for one side. */
export const SPONSORED_DUEL_GAS = BigInt(RELAYED.entry + MOST_SHOTS * RELAYED.shot);

/** What a key keeps for a claim, once its play is over. */
export const endingGasOf = (playerCount: number): bigint =>
  BigInt(OWN.ending + OWN.counting * Math.min(playerCount, MOST_COUNTED));

/** What sealing and opening an Arena's seat costs the server, if `seated` came before it. The first two pay for the beacon. */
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

/** @param attempts Those that are left to play. */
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
