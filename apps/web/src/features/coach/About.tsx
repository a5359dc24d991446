import type { ReactNode } from 'react';
import { rich } from '../../platform/rich.tsx';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { t } from '../../platform/words.ts';
import { EVIDENCE } from './Accuracy.tsx';

const b = (words: ReactNode): ReactNode => <b className="font-semibold text-gold">{words}</b>;

export function About({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Sheet title={t('About the coach')} onClose={onClose}>
      <p>
        {t(
          'A turn is one trio of pieces. The coach sees only what the player saw, tries thousands of ways to place them, and weighs the points against the board that is left.',
        )}
      </p>
      <p>
        {rich(
          '<b>Health</b> is 100 for an empty board. It falls with filled cells, ragged edges, and shapes that have little room.',
          { b },
        )}
      </p>
      <p>
        {rich(
          '<b>Accuracy</b> is how close the turns came to the best that the coach found. A turn with nothing to choose is left out.',
          { b },
        )}
      </p>
      <p className="text-sm text-muted">{EVIDENCE}</p>
    </Sheet>
  );
}
