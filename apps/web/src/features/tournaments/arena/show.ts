// Every player's closed rounds, and the standings after them. Scores are computed here, from the verified deal.
import * as api from '@blokaz/api';
import { arenaReplay, packTurn, playReplay, type Grid } from '@blokaz/engine';
import { getReplay, getStandings, readIndexOrChain, type Arena, type Blokaz } from '@blokaz/sdk';
import type { Address } from 'viem';
import type { Dealer } from './dealer.ts';
import type { DealSeeds } from './script.ts';

/** With no server, only this many of the top players' games are read from the chain's logs. */
const MOST_FROM_CHAIN = 20;

export interface Show {
  /** How many rounds have closed. */
  closed: number;
  /**
   * A turn is `null` if its moves are unknown, as when a player sealed it directly and has not sent it to the server.
   */
  entrants: { player: Address; turns: (number | null)[] }[];
  /** The index was not available, so this holds only what the contract has scored. */
  isFromChain?: true;
}

export interface Place {
  player: Address;
  place: number;
  score: number;
  grid: Grid;
  /** The score is only a lower bound, because it stops at a turn whose moves are unknown. */
  isPartial: boolean;
}

async function readFromChain(blokaz: Blokaz, arena: Arena): Promise<Show> {
  const standings = await getStandings(blokaz, arena.tournamentId);
  const entrants = standings.map(async ({ player, gameId }, index) => {
    const replay =
      gameId > 0n && index < MOST_FROM_CHAIN
        ? (await getReplay(blokaz, gameId))?.replay
        : undefined;
    const moves = [...(replay?.moves ?? [])];
    return {
      player,
      turns: replay?.placed?.map((count) => packTurn(moves.splice(0, count))) ?? [null],
    };
  });
  return {
    closed: standings[0]?.score ? arena.rounds : 0,
    entrants: await Promise.all(entrants),
    isFromChain: true,
  };
}

export function readShow(blokaz: Blokaz, { arena, clock }: Dealer): Promise<Show> {
  return readIndexOrChain(blokaz, {
    route: api.getArena,
    input: { id: arena.tournamentId },
    // Only closed rounds are shown, so the index need not have caught up with this device's last transaction.
    trust: ({ isLive }) => isLive,
    fromIndex(show) {
      clock.observe(show.time);
      return show;
    },
    fromChain: () => readFromChain(blokaz, arena),
  });
}

/** How many of the closed rounds can be replayed with the deal seeds fetched so far. */
export function countKnown({ closed }: Show, dealSeeds: DealSeeds): number {
  const gap = [...Array(closed).keys()].findIndex((round) => !dealSeeds[round]);
  return gap < 0 ? closed : gap;
}

/** The standings after this many rounds, best first. */
export function rank({ entrants }: Show, dealSeeds: DealSeeds, rounds: number): Place[] {
  const deal = Array.from({ length: rounds }, (_, round) => BigInt(dealSeeds[round]!));
  const games = entrants.map(({ player, turns }) => {
    const unknown = turns.slice(0, rounds).indexOf(null);
    const { score, grid } = playReplay(
      arenaReplay(deal, turns.slice(0, unknown < 0 ? rounds : unknown) as number[]),
    );
    return { player, score, grid, isPartial: unknown >= 0 };
  });
  const scores = games.sort((a, b) => b.score - a.score).map(({ score }) => score);
  return games.map((game) => ({ ...game, place: scores.indexOf(game.score) + 1 }));
}
