import type { Move } from '@blokaz/engine';
import type { ReactNode } from 'react';
import type { GameState } from '../play/state.ts';
import type { Run } from '../runs/run.ts';

/** What a kind of game gives the shared game screen: where its trios come from and where its moves go. */
export interface Mode {
  /** In the player's language. With no `back`, it is the name of the current tab in `ModeTabs`. */
  title: string;
  /** Shown in place of the title, beside the back arrow. */
  heading?: ReactNode;
  /** An opponent's small board, which stands beside the header on a phone and below it on a wide screen. */
  rival?: ReactNode;
  /**
   * Where the back arrow leads if the player arrived by an outside link. Without it, the screen shows the mode tabs.
   */
  back?: string;
  game: GameState;
  onMove?(move: Move): void;
  /** The score to beat. The default is the player's own best. With another label, `record` can give that best. */
  target?: { label: string; score: number; record?: number };
  /** Replaces the line that shows the target, such as with the player's place in an Arena. */
  standing?: ReactNode;
  /** Replaces both the score and its target, such as with a level's goal. It gets at least about 210×44 pixels. */
  goal?: ReactNode;
  /** A move to point at on the board. */
  hint?: Move;
  /** What to celebrate, such as winning a level. The default is passing the player's best score. */
  cheer?: string;
  /** Extra text for screen readers after the game's own state, such as progress towards a goal. */
  spoken?: string;
  /** A short line under the score, such as the moves left. */
  status?: ReactNode;
  /** How to stop while pieces still fit. */
  stop?: {
    action: string;
    /** The question to ask first, if it is not about ending the game. */ title?: string;
    warning: string;
    onConfirm(): void;
  };
  /** Shown beside the board, usually for whatever the player must do before they can move. */
  panel?: ReactNode;
  /** Hide the panel on screens where it would cover the tray. */
  isPanelAside?: boolean;
  /** A mode's custom result, shown in place of the panel once a run has ended. */
  result?: ReactNode;
  /** The standard result, shown in place of the panel once the run has ended. */
  ending?: {
    run: Run;
    isBest?: boolean;
    note?: ReactNode;
    actions: ReactNode;
    /** By default, Share gives the score and a link to the replay. */
    onShare?(): void;
  };
}
