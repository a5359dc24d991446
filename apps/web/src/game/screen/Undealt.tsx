import type { ReactNode } from 'react';
import { createFollower, NO_GAME } from '../play/state.ts';
import { GameScreen } from './GameScreen.tsx';
import type { Mode } from './mode.ts';

const EMPTY = createFollower()(NO_GAME);

/** The game screen before there is a run to show, with whatever is needed first in its panel. */
export function Undealt({
  children,
  ...mode
}: Pick<Mode, 'title' | 'back' | 'target'> & { children: ReactNode }): ReactNode {
  return <GameScreen mode={{ ...mode, game: EMPTY, panel: children }} />;
}
