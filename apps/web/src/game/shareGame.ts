import { encodeReplay, ReplayError, type Replay } from '@blokaz/engine';
import type { GameState } from './state.ts';
import { useHost } from '../miniapp/host.ts';
import { toast } from '../stores/toasts.ts';
import { formatNumber, plural } from '@blokaz/look';
import { linkTo, share } from '../share/share.ts';

/** Farcaster refuses longer URLs. */
const MAX_URL = 1024;

/**
 * The address of a replay that it holds whole. A short one goes in the path, where a server can
 * draw its card, and a long one in the fragment, which no server limits.
 */
export function replayPath(replay: Replay): string | undefined {
  try {
    const code = encodeReplay(replay);
    return linkTo(`/r/${code}`).length <= MAX_URL ? `/r/${code}` : `/replay#${code}`;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    toast(error.message);
  }
}

/** The address at which to play a replay's deal, with its score to beat. */
export function challengePath(replay: Replay, score: number): string {
  return `/deal/${encodeReplay({ ...replay, moves: [] })}?beat=${score}`;
}

export function shareGame(replay: Replay, game: GameState, gameId?: string, who = 'I'): void {
  const text = `${who} scored ${formatNumber(game.score)} in Blokaz, with ${plural(game.lines, 'line')} and a longest combo of ×${game.longestCombo}. Can you beat it?`;
  const longest = useHost.getState().host ? MAX_URL : Infinity;
  // A game too long for its link still shares its deal and the score to beat.
  const paths = gameId ? [`/g/${gameId}`] : [replayPath(replay), challengePath(replay, game.score)];
  void share(text, linkTo(paths.find((path) => path && linkTo(path).length <= longest) ?? '/'));
}
