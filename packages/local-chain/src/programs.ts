// Bots that play the game, for the samples, the smoke check and tests.
import * as api from '@blokaz/api';
import {
  arenaReplay,
  GameSession,
  packTurn,
  playReplay,
  saltedDealSeed,
  solveTray,
  type Grid,
  type Move,
  type Tray,
} from '@blokaz/engine';
import * as sdk from '@blokaz/sdk';
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { toHex, type Address, type LocalAccount } from 'viem';

export interface Program {
  key: LocalAccount;
  /** The entrant that `key` is a play key for. By default the key plays for itself. */
  player?: Address;
  choose(grid: Grid, tray: Tray): Move[];
  /** How many seconds into a round it sends its turn. */
  thinks: number;
}

/**
 * Packs the pieces towards the top left, starting with the tray's `firstSlot`. If they do
 * not all fit, it places just one.
 */
export const firstFit =
  (firstSlot: number): Program['choose'] =>
  (grid, tray) => {
    const slots = [0, 1, 2].map((index) => (firstSlot + index) % 3);
    const turned = slots.map((slot) => tray[slot]!);
    const tries = [
      turned,
      ...turned.map((_, only) => turned.map((piece, at) => (at === only ? piece : null))),
    ];
    const moves = tries.map((some) => solveTray(grid, some)).find(Boolean) ?? [];
    return moves.map((move) => ({ ...move, pieceIndex: slots[move.pieceIndex]! }));
  };

/** Plays and records a ranked game of at most this many trios. */
export async function playRanked(
  blokaz: sdk.Blokaz,
  wallet: sdk.Wallet,
  { trios, relay }: { trios: number } & Pick<sdk.SendOptions, 'relay'>,
): Promise<{ gameId: bigint; score: number }> {
  const seed = toHex(randomBytes(32));
  const { gameId, salt } = await sdk.startGame(blokaz, wallet, { seed, relay });
  const session = new GameSession(saltedDealSeed(seed, salt));
  for (let trio = 0; trio < trios; trio++)
    for (const { pieceIndex, row, col } of solveTray(session.grid, session.currentPieces) ?? [])
      session.placePiece(pieceIndex, row, col);
  const { moveHistory: moves, score } = session;
  await sdk.submitScore(blokaz, wallet, { gameId, seed, moves, score, relay });
  return { gameId, score };
}

/** What the bots played. A turn that the server did not accept is recorded as 0. */
export interface Played {
  deal: bigint[];
  turns: number[][];
  /** For each round, the seconds between having the verified deal and the time at which a player must stop. */
  secondsToPlay: number[];
}

/** Plays every round of an Arena, and resolves when it ends. The bots must have joined already. */
export async function playArena(
  blokaz: sdk.Blokaz,
  arena: sdk.Arena,
  programs: Program[],
  signal?: AbortSignal,
): Promise<Played> {
  const clock = sdk.createChainClock();
  async function until(time: number): Promise<void> {
    while (clock.now() < time) {
      clock.observe(await sdk.getChainTime(blokaz));
      await setTimeout(Math.max(0, Math.min(230, (time - clock.now()) * 1000)), undefined, {
        signal,
      });
    }
  }
  const played: Played = { deal: [], turns: programs.map(() => []), secondsToPlay: [] };

  for (let round = 0; round < arena.rounds; round++) {
    const { dealAt, playBy } = sdk.roundTimesOf(arena, round);
    await until(dealAt);
    played.deal.push((await sdk.fetchDeal(blokaz, arena, round)).dealSeed);
    played.secondsToPlay.push(playBy - clock.now());
    const sending: Promise<void>[] = [];
    for (const [index, { key, player = key.address, choose, thinks }] of [
      ...programs.entries(),
    ].sort(([, a], [, b]) => a.thinks - b.thinks)) {
      const own = played.turns[index]!;
      const { grid, currentPieces } = playReplay(arenaReplay(played.deal, own));
      const moves = packTurn(choose(grid, currentPieces));
      const turn = await sdk.signTurn(key, arena, {
        round,
        player,
        moves,
        salt: toHex(randomBytes(32)),
      });
      await until(dealAt + thinks);
      const asking = sdk.callServer(blokaz, api.sendArenaTurn, { ...turn, id: arena.tournamentId });
      sending.push(
        asking
          .then(
            () => moves,
            () => 0,
          )
          .then((taken) => void own.push(taken)),
      );
    }
    await Promise.all(sending);
  }
  await until(sdk.roundTimesOf(arena, arena.rounds).dealAt);
  return played;
}
