import * as api from '@blokaz/api';
import {
  playReplay,
  ReplayError,
  UnknownVersionError,
  type Measure,
  type Replay,
} from '@blokaz/engine';
import {
  canPlayTurn,
  getGame,
  getReplay,
  getServerGame,
  readIndexOrChain,
  type Blokaz,
  type Game,
} from '@blokaz/sdk';
import { LANGUAGE } from '../../platform/language.ts';
import { t } from '../../platform/words.ts';

interface Played {
  game: Game;
  replay: Replay;
  /** Only a game from the index has a review. */
  review?: Measure | null;
}

interface Checked extends Played {
  isLive: boolean;
  fault?: string;
  /** For a game that only the server has checked, the week in which it can be put on the chain. */
  week?: number;
}

function findFault({ game, replay }: Played): string | undefined {
  try {
    const { score } = playReplay(replay);
    if (score === game.score) return undefined;
    return t('Its moves score {score, number}, but its record says {recorded, number}.', {
      score,
      recorded: game.score,
    });
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    // The engine says which move is at fault, but only in English.
    if (LANGUAGE === 'en') return error.message;
    return error instanceof UnknownVersionError
      ? t('This game needs a newer Blokaz. Update to open it.')
      : t('One of this game’s moves is not legal.');
  }
}

/** Fetches a game and plays it through again here, so that its moves need not be trusted. */
export async function fetchChecked(
  blokaz: Blokaz,
  gameId: bigint | undefined,
): Promise<Checked | null> {
  if (gameId === undefined) return null;
  if (api.isServerGame(gameId)) {
    const found = blokaz.server && (await getServerGame(blokaz, gameId));
    if (!found) return null;
    const played = { game: found, replay: found.replay!, review: found.review };
    return { ...played, isLive: false, week: found.signed?.week, fault: findFault(played) };
  }
  const [game, isLive] = await Promise.all([getGame(blokaz, gameId), canPlayTurn(blokaz, gameId)]);
  if (!game) return null;
  return readIndexOrChain(blokaz, {
    route: api.getGame,
    input: { id: gameId },
    // A node may have pruned the logs that hold the moves. Accept the index's moves if they give the chain's score.
    trust: ({ replay }) => replay?.moves.length === game.moveCount && !findFault({ game, replay }),
    fromIndex: ({ replay, review }) => ({ game, replay: replay!, review, isLive }),
    async fromChain(): Promise<Checked | null> {
      const found = await getReplay(blokaz, gameId);
      return found && { ...found, isLive, fault: findFault(found) };
    },
  });
}
