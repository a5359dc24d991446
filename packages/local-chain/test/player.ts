// A player of a chain that somebody else hosts, through its RPC alone.
import { GameSession, liveDealSeed, playReplay, saltedDealSeed } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { createClient, keccak256, toHex, type Transport } from 'viem';
import { getAddresses } from 'viem/actions';
import { planTray, playWell } from '../../engine/test/bots.ts';

/** The sample tournament, which is a Live one. */
const tournamentId = 1n;

export async function playerOn(transport: Transport, addresses: sdk.Addresses) {
  const blokaz = { client: createClient({ transport, pollingInterval: 50 }), addresses };
  const account = (await getAddresses(blokaz.client))[1]!;
  const wallet = createClient({ transport, account, pollingInterval: 50 });
  const replayOf = async (gameId: bigint) => (await sdk.getReplay(blokaz, gameId))!.replay;

  return {
    blokaz,
    /** What the moves in the chain's logs score. */
    scoreOf: async (gameId: bigint) => playReplay(await replayOf(gameId)).score,

    async recordGame(moveCount = 12) {
      const seed = keccak256(toHex(moveCount));
      const { gameId, salt } = await sdk.startGame(blokaz, wallet, { seed });
      const game = playWell(new GameSession(saltedDealSeed(seed, salt)), moveCount);
      const { moveHistory: moves, score } = game;
      await sdk.submitScore(blokaz, wallet, { gameId, seed, moves, score });
      return { gameId, score };
    },

    async startLiveGame() {
      await sdk.joinTournament(blokaz, wallet, { tournamentId });
      const attempt = { tournamentId, player: account, attempt: 1 };
      return (await sdk.startTournamentGame(blokaz, wallet, attempt)).gameId;
    },

    /** Plays the trio that is dealt, and returns the game's score. */
    async playTurn(gameId: bigint) {
      const turn = await sdk.getLiveTurn(blokaz, gameId);
      if (turn?.state !== 'ready') throw new Error(`The game is ${turn?.state}.`);
      const { deal, ...sofar } = await replayOf(gameId);
      const replay = { ...sofar, deal: [deal, liveDealSeed(turn.blockHash, gameId)].flat() };
      const { grid, currentPieces } = playReplay(replay);
      const moves = planTray(grid, currentPieces);
      await sdk.playTurn(blokaz, wallet, { gameId, ...turn, moves });
      return playReplay({ ...replay, moves: [...replay.moves, ...moves] }).score;
    },
  };
}
