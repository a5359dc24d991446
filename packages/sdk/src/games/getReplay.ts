import { isServerGame } from '@blokaz/api';
import { arenaReplay, unpackMoves, type Replay } from '@blokaz/engine';
import { getContractEvents } from 'viem/actions';
import { gameContract, type Blokaz } from '../blokaz.ts';
import { getServerGame } from '../classic/getServerGame.ts';
import { BlokazError, problem } from '../errors.ts';
import { LOG_SPAN } from '../logSpan.ts';
import type { Game } from './game.ts';
import { getGame } from './getGame.ts';

type Script = Pick<Replay, 'deal' | 'moves' | 'placed'>;

function missingLogs(): BlokazError {
  return new BlokazError(problem('offline.logs'));
}

async function readSubmitted(blokaz: Blokaz, { id, lastBlock }: Game): Promise<Script> {
  const [log] = await getContractEvents(blokaz.client, {
    ...gameContract(blokaz),
    eventName: 'ScoreSubmitted',
    args: { gameId: id },
    fromBlock: lastBlock,
    toBlock: lastBlock,
    strict: true,
  });
  if (!log) throw missingLogs();
  return { deal: log.args.dealSeed, moves: unpackMoves(log.args.packedMoves, log.args.moveCount) };
}

async function readOpened(blokaz: Blokaz, { id, lastBlock }: Game): Promise<Script> {
  const logs = await getContractEvents(blokaz.client, {
    ...gameContract(blokaz),
    eventName: 'ArenaScored',
    args: { gameId: id },
    fromBlock: lastBlock,
    toBlock: lastBlock,
    strict: true,
  });
  const log = logs.at(-1);
  if (!log) throw missingLogs();
  return arenaReplay(log.args.dealSeeds, log.args.turns);
}

/**
 * Reads a Live game's turns backwards from the latest. Each turn's log names the block of the previous turn, so
 * long gaps between turns need no queries.
 */
async function readTurns(blokaz: Blokaz, { id, startBlock, lastBlock }: Game): Promise<Script> {
  const turns: { dealSeed: bigint; packedMoves: number; moveCount: number }[] = [];
  for (let toBlock = lastBlock; toBlock > startBlock;) {
    const fromBlock = toBlock - startBlock > LOG_SPAN ? toBlock - LOG_SPAN + 1n : startBlock + 1n;
    const logs = await getContractEvents(blokaz.client, {
      ...gameContract(blokaz),
      eventName: 'TurnPlayed',
      args: { gameId: id },
      fromBlock,
      toBlock,
      strict: true,
    });
    if (logs.at(-1)?.blockNumber !== toBlock) throw missingLogs();
    turns.unshift(...logs.map((log) => log.args));
    toBlock = logs[0]!.args.previousBlock;
  }
  return {
    deal: turns.map((turn) => turn.dealSeed),
    moves: turns.flatMap(({ packedMoves, moveCount }) =>
      moveCount === 0 ? [] : unpackMoves([BigInt(packedMoves)], moveCount),
    ),
  };
}

/**
 * A game's record and its moves, or `null` if no moves were submitted. A Live game's moves are available while it
 * is still being played. Pass the replay to the engine's `playReplay` to check the score.
 */
export async function getReplay(
  blokaz: Blokaz,
  gameId: bigint,
): Promise<{ game: Game; replay: Replay } | null> {
  if (isServerGame(gameId)) {
    const found = await getServerGame(blokaz, gameId);
    return (
      found &&
      (isServerGame(found.id)
        ? { game: found, replay: found.replay! }
        : getReplay(blokaz, found.id))
    );
  }
  const game = await getGame(blokaz, gameId);
  if (game?.format === 'unknown' || game?.status === 'unknown')
    throw new BlokazError(problem('unknown-format.game'));
  if (!game || (game.format !== 'live' && game.moveCount === 0)) return null;
  const readers = {
    ranked: readSubmitted,
    replay: readSubmitted,
    live: readTurns,
    arena: readOpened,
  };
  const script = await readers[game.format](blokaz, game);
  return { game, replay: { rulesVersion: game.rulesVersion, ...script } };
}
