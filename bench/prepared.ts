// The dearest inputs of the routes that take one only once something has been played: a game, a match or a duel.
import * as api from '@blokaz/api';
import {
  DeterministicRNG,
  encodeReplay,
  MATCH_TURNS,
  matchReplay,
  playReplay,
  randomFleet,
  RANKED_MOVE_LIMIT,
  RULES_VERSION,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { longGame, planTray } from '../packages/engine/test/bots.ts';
import { commitPlayer } from '../packages/sdk/test/classic.ts';
import type { World } from '../packages/sdk/test/world.ts';
import { pause } from './browser.ts';

/** An input, and the session to send it in if that is not the visitor's. */
export interface Prepared {
  input: object;
  token?: string;
}

export function prepare(world: World, blokaz: sdk.Blokaz): Map<api.Route, () => Promise<Prepared>> {
  const signIn = async () => (await sdk.signIn(blokaz, world.guest())).token;

  function nextTurn({ id, trios, turns }: api.Match) {
    const { grid, currentPieces } = playReplay(matchReplay(trios, turns));
    return { id, turn: turns.length, moves: planTray(grid, currentPieces, 12), deal: true };
  }

  /** A new guest's match, after this many turns. */
  async function play(turns: number) {
    const token = await signIn();
    let match = await sdk.callServer(blokaz, api.quickMatch, {}, token);
    while (match.turns.length < turns)
      match = await sdk.callServer(blokaz, api.playMatchTurn, nextTurn(match), token);
    return { token, match };
  }

  const ofMatch = (turns: number) => async () => {
    const { token, match } = await play(turns);
    return { token, input: { id: match.id } };
  };

  async function longestReplay() {
    const deal = BigInt(world.nextSeed());
    const moves = longGame(deal, RANKED_MOVE_LIMIT).moveHistory;
    const replay = encodeReplay({ rulesVersion: RULES_VERSION, deal, moves });
    return { token: await signIn(), input: { replay, toBeat: 1 } };
  }

  const makers: [api.Route, () => Promise<Prepared>][] = [
    // Deleting would sign the visitor out.
    [api.deleteMe, async () => ({ input: {}, token: await signIn() })],
    [api.dealTrio, ofMatch(MATCH_TURNS - 1)],
    [api.leaveMatch, ofMatch(MATCH_TURNS - 1)],
    [api.getMatch, ofMatch(MATCH_TURNS)],
    [api.getOwnMatch, ofMatch(MATCH_TURNS)],
    [api.rematch, ofMatch(MATCH_TURNS)],
    [
      api.playMatchTurn,
      async () => {
        const { token, match } = await play(MATCH_TURNS - 1);
        return { token, input: nextTurn(match) };
      },
    ],
    [
      api.joinChallenge,
      async () => {
        const token = await signIn();
        const { id } = await sdk.callServer(blokaz, api.createChallenge, {}, token);
        const chooseMoves = (game) => planTray(game.grid, game.currentPieces, 12);
        await sdk.playMatch(blokaz, { token, id, chooseMoves });
        return { token: await signIn(), input: { id } };
      },
    ],
    [
      api.adoptMatches,
      async () => ({ token: await signIn(), input: { token: (await play(MATCH_TURNS)).token } }),
    ],
    [api.shareDeal, longestReplay],
    [api.beatDeal, longestReplay],
    [
      api.sendGame,
      async () => {
        const player = await commitPlayer(world, world.blokaz, { wallet: world.wallet(3) });
        const game = await sdk.signGame(blokaz, player.key, player.play(0, RANKED_MOVE_LIMIT));
        await pause(1000);
        return { input: game };
      },
    ],
    [
      api.getDuel,
      async () => {
        const { duelId } = await sdk.createDuel(world.blokaz, world.wallet(3), {
          fleet: randomFleet(new DeterministicRNG(1n)),
          secret: world.nextSeed(),
          token: world.addresses.USDC,
          stake: 0n,
          moveSeconds: 3600,
        });
        await pause(1000);
        return { input: { id: duelId } };
      },
    ],
  ];
  return new Map(makers);
}
