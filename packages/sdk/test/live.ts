import { liveDealSeed, playReplay, type Move } from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { planTray } from '../../engine/test/bots.ts';

type Attempt = { tournamentId: bigint; attempt: number; player?: `0x${string}` } & sdk.SendOptions;

/** Has a bot play a Live attempt to its end, through the player's wallet or their key. */
export async function playLive(blokaz: sdk.Blokaz, wallet: sdk.Wallet, asked: Attempt) {
  const { player = wallet.account.address, relay } = asked;
  const { gameId } = await sdk.startTournamentGame(blokaz, wallet, { ...asked, player });
  const replay = { rulesVersion: 1, deal: [] as bigint[], moves: [] as Move[] };
  for (let turn; (turn = await sdk.getLiveTurn(blokaz, gameId))!.state === 'ready';) {
    replay.deal.push(liveDealSeed(turn.blockHash, gameId));
    const { grid, currentPieces } = playReplay(replay);
    const moves = planTray(grid, currentPieces);
    replay.moves.push(...moves);
    await sdk.playTurn(blokaz, wallet, { gameId, blockHash: turn.blockHash, moves, relay });
  }
  return (await sdk.getGame(blokaz, gameId))!;
}
