// `folder-v2` is a data folder that commit c8e3b79 wrote, with its SDK, chain and server. It began as
// `chain-v1.json.gz`, which was played further on release 0.1's contracts, so it has the events of both.
// Its clock is in the year 2100, and so stands where it was left on whatever day it is opened.
//
//   chain.json.gz, ticks  as that release left them, without call traces
//   database.sql.gz       the server's tables at migration 0006, without the job queue
//   readings.json.gz      what that release's SDK read from the chain just before it stopped
//
// Players 1 to 4 are anvil's accounts of those numbers. Besides the tournaments below, it holds:
// - ranked games, two of them abandoned, and Live games that ended in each way that they can;
// - duel 1, which was called off, and duel 2, for 5 USDC each, in which players 1 and 2 have fired once;
// - two pauses and a delisting, two minted trophies, and a claim by player 1 that paid account 5;
// - in the database, the Arena's turns and player 1's name, Ada Blocks.
import { DeterministicRNG, randomFleet, type Replay } from '@blokaz/engine';
import type * as sdk from '@blokaz/sdk';
import { copyFileSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { keccak256, toHex, type Address, type Hash } from 'viem';

export const TOURNAMENTS = {
  /** Release 0.1 refunded it, and its one entrant has not taken the fee back. */
  welcome: 1n,
  /** Release 0.1 settled it. Only player 1 claimed then. */
  firstLive: 2n,
  /** Release 0.1 cancelled it, with 1 USDC from the weekly pool. */
  calledOff: 3n,
  /** Players 1, 2 and 3 joined under release 0.1, for 2 USDC. It starts in two months. */
  farOff: 4n,
  /** Player 3 has not claimed third prize, and player 4 came fourth. */
  settledSmall: 5n,
  /** Player 2 has not collected second prize. */
  settledCup: 6n,
  /** Refunded, with half a USDC from the weekly pool. */
  lonely: 7n,
  /** Open. Players 1 and 2 paid 10 USDC and player 4 sponsored 5, and joining closed during a pause. */
  shutOut: 8n,
  /** Free, with 3 USDC of prizes and 101 entrants. One of its two pages is counted. */
  crowd: 9n,
  /** Open and free, with a referee and a game to review. */
  refereed: 10n,
  /** Live, for 10 USDC. Player 2 has finished, and player 1 has a turn left. */
  openSmall: 11n,
  /** For 10 USDC, with shares of 2:1 and three entrants. Player 2 has a score, and player 3 an open game. */
  openCup: 12n,
  /** For 10 USDC, and just ended. Players 1 to 3 sealed turns and player 4 none. Only player 1's are opened. */
  openArena: 13n,
};

/** Lists of tournaments, games and duels are in the order of their ids. */
interface Readings {
  head: { number: bigint; hash: Hash };
  tournaments: sdk.Tournament[];
  standings: sdk.Standing[][];
  games: sdk.Game[];
  replays: (Replay | null)[];
  duels: sdk.Duel[];
  leaderboard: sdk.LeaderboardEntry[];
  players: {
    player: Address;
    balance: bigint;
    claims: sdk.Claim[];
    trophies: Omit<sdk.Trophy, 'image'>[];
    /** For each tournament, whether its trophy waits for them. */
    mintable: boolean[];
  }[];
  protocolRevenue: bigint;
  weeklyPool: bigint;
  /** What the turns of players 1 to 3 score. */
  arenaScores: number[];
}

const fileOf = (name: string) => new URL(`folder-v2/${name}`, import.meta.url);

export const unzip = (name: string) => String(gunzipSync(readFileSync(fileOf(name))));

export const BEFORE: Readings = JSON.parse(unzip('readings.json.gz'), (_key, value) =>
  typeof value === 'string' && /^\d+n$/.test(value) ? BigInt(value.slice(0, -1)) : value,
);

export function copyChainTo(data: string) {
  for (const name of ['chain.json.gz', 'ticks']) copyFileSync(fileOf(name), `${data}/${name}`);
}

/** Of a player's game in a Replay tournament. */
export const seedOf = (tournamentId: bigint, player: number) =>
  keccak256(toHex(`game ${tournamentId} ${player}`));

export const fleetOf = (player: number) => ({
  fleet: randomFleet(new DeterministicRNG(BigInt(player))),
  secret: keccak256(toHex(`fleet ${player}`)),
});
