import { encodeReplay, ReplayError, type Replay } from '@blokaz/engine';
import { MAX_URL_BYTES } from '../../platform/sharing/limits.ts';

function fits(url: string, bytes: number): boolean {
  return new TextEncoder().encode(url).length <= bytes;
}

function codeOf(replay: Replay): string | undefined {
  try {
    return encodeReplay(replay);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
  }
}

/**
 * The path of a link that holds the whole replay, or `undefined` if the game is too long for any
 * link. A short replay goes in the path, where a server can read it to draw a preview card. A long
 * one goes in the fragment, which no server limits.
 */
export function replayPath(replay: Replay, origin: string): string | undefined {
  const code = codeOf(replay);
  return code && (fits(`${origin}/r/${code}`, MAX_URL_BYTES) ? `/r/${code}` : `/replay#${code}`);
}

/** The path of the coach's review of a game, or `undefined` if the game is too long for any link. */
export function reviewPath(replay: Replay): string | undefined {
  const code = codeOf(replay);
  return code && `/review#${code}`;
}

/** The path at which to play a replay's deal, with its score to beat. */
export function challengePath(replay: Replay, score: number): string {
  return `/deal/${encodeReplay({ ...replay, moves: [] })}?beat=${score}`;
}

/** The most complete link that fits in `bytes`: the game, else its deal and the score to beat, else the site. */
export function gameLink(
  { replay, score, gameId }: { replay: Replay; score: number; gameId?: string },
  origin: string,
  bytes = Infinity,
): string {
  const paths = gameId
    ? [`/g/${gameId}`]
    : [replayPath(replay, origin), challengePath(replay, score)];
  return origin + (paths.find((path) => path && fits(origin + path, bytes)) ?? '/');
}
