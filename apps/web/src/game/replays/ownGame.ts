import { toast } from '../../platform/toasts.ts';
import { t } from '../../platform/words.ts';
import type { GameState } from '../play/state.ts';
import type { Run } from '../runs/run.ts';
import { replayOf } from '../runs/script.ts';
import { replayPath, reviewPath } from './links.ts';
import { noteOwnReplay } from './ownReplays.ts';
import { shareGame } from './shareGame.ts';

/** The path of a run's replay. It also remembers that the replay is the player's own. */
function ownPath(run: Run): string | undefined {
  const path = replayPath(replayOf(run), location.origin);
  if (path) noteOwnReplay(replayOf(run));
  return path;
}

export function watchRun(run: Run, navigate: (path: string) => void): void {
  const path = ownPath(run);
  if (path) navigate(path);
  else toast(t('This game has more moves than a replay can hold.'));
}

export function reviewRun(run: Run, navigate: (path: string) => void): void {
  const path = reviewPath(replayOf(run));
  if (path) navigate(path);
  else toast(t('This game has more moves than a review can hold.'));
}

export function shareRun(run: Run, game: GameState): void {
  ownPath(run);
  const gameId = run.status === 'recorded' ? run.gameId : undefined;
  shareGame(replayOf(run), game, { gameId, isOwn: true });
}
