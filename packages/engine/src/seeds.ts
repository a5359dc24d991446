import { keccak, toWord, type Hex } from './bytes.ts';

const SECONDS_PER_DAY = 86_400;
const ADDRESS_BYTES = 20;

/** The UTC day number, which is the Daily game's deal seed. */
export function dailyDealSeed(unixSeconds: number): bigint {
  return BigInt(Math.floor(unixSeconds / SECONDS_PER_DAY));
}

/** What a player commits to before a Ranked or Replay game. */
export function seedHash(seed: Hex, player: Hex): Hex {
  return keccak(toWord(seed), toWord(player).subarray(-ADDRESS_BYTES));
}

/** The deal seed of a Ranked or Replay game, from the player's secret and the contract's salt. */
export function saltedDealSeed(seed: Hex, salt: Hex): bigint {
  return BigInt(keccak(toWord(seed), toWord(salt)));
}

/** The deal seed of a commitment's Classic game, counted from 0. */
export function classicDealSeed(seed: Hex, salt: Hex, number: number): bigint {
  if (number === 0) return saltedDealSeed(seed, salt);
  return BigInt(keccak(toWord(seed), toWord(salt), toWord(BigInt(number))));
}

/** The deal seed of one Live trio, from the block that recorded the turn before it. */
export function liveDealSeed(blockHash: Hex, gameId: bigint): bigint {
  return BigInt(keccak(toWord(blockHash), toWord(gameId)));
}

/** The deal seed of an Arena's round, from the randomness of the beacon round that deals it. */
export function arenaDealSeed(randomness: Hex, tournamentId: bigint): bigint {
  return BigInt(keccak(toWord(randomness), toWord(tournamentId)));
}
