import type { Move } from '@blokaz/engine';
import type { ReactNode } from 'react';
import type { GameState } from '../play/state.ts';
import type { Run } from '../runs/run.ts';

/** What a kind of game gives the one game screen: where its trios come from and its moves go. */
export interface Mode {
  title: string;
  /** Where the back arrow leads a player who came from outside. Without one, the screen shows the choice of mode. */
  back?: string;
  game: GameState;
  onMove?(move: Move): void;
  /** The score to measure up to. It is the player's own best by default. */
  target?: { label: string; score: number };
  /** Takes the place of the target's one line, as an Arena's place does. */
  standing?: ReactNode;
  /** Takes the place of the score and its target, as a level's goal does. About 210×44 pixels at the least. */
  goal?: ReactNode;
  /** A move to point at on the board. */
  hint?: Move;
  /** What to celebrate, as a level's win. By default it is a score that passes the player's best. */
  cheer?: string;
  /** Read out after the game's own state, such as how the goal stands. */
  spoken?: string;
  /** A short line under the score, such as the moves left. */
  status?: ReactNode;
  /** How to stop while pieces still fit. */
  stop?: { action: string; warning: string; onConfirm(): void };
  /** Shown beside the board: what stands between the player and the next move. */
  panel?: ReactNode;
  /** The panel is left out where it would lie over the tray. */
  isPanelAside?: boolean;
  /** Shown in place of the panel once a run has ended, by a mode with a result of its own. */
  result?: ReactNode;
  /** Shown in place of the panel once the run has ended. */
  ending?: {
    run: Run;
    isBest?: boolean;
    note?: ReactNode;
    actions: ReactNode;
    /** By default, Share gives the score and a link to the replay. */
    onShare?(): void;
  };
}
