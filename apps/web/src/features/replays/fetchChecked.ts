import { playReplay, ReplayError, type Measure, type Replay } from '@blokaz/engine';
import { formatNumber } from '@blokaz/look';
import { askServer, canPlayTurn, getGame, getReplay, type Blokaz, type Game } from '@blokaz/sdk';

interface Played {
  game: Game;
  replay: Replay;
  /** Only the index has one. */
  review?: Measure | null;
}

function findFault({ game, replay }: Played): string | undefined {
  try {
    const { score } = playReplay(replay);
    if (score === game.score) return undefined;
    return `Its moves score ${formatNumber(score)}, but its record says ${formatNumber(game.score)}.`;
  } catch (error) {
    if (error instanceof ReplayError) return error.message;
    throw error;
  }
}

/** The index's moves, since a node may have dropped their logs, if they make the chain's score. */
async function findIndexed(blokaz: Blokaz, gameId: bigint): Promise<Played | undefined> {
  const [game, found] = await Promise.all([
    getGame(blokaz, gameId),
    askServer<Partial<Played>>(blokaz, `games/${gameId}`).catch(() => undefined),
  ]);
  const replay = found?.replay;
  if (replay && replay.moves.length === game?.moveCount && !findFault({ game, replay }))
    return { game, replay, review: found.review };
}

/** Fetches a game and plays it through again here, so that its moves need not be trusted. */
export async function fetchChecked(
  blokaz: Blokaz,
  gameId: bigint | undefined,
): Promise<(Played & { isLive: boolean; fault?: string }) | null> {
  if (gameId === undefined) return null;
  const [indexed, isLive] = await Promise.all([
    blokaz.server && findIndexed(blokaz, gameId),
    canPlayTurn(blokaz, gameId),
  ]);
  if (indexed) return { ...indexed, isLive };
  const found = await getReplay(blokaz, gameId);
  return found && { ...found, isLive, fault: findFault(found) };
}
