import type { ReactNode } from 'react';
import { Sheet } from '../../platform/ui/Sheet.tsx';
import { EVIDENCE } from './Accuracy.tsx';

export function About({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Sheet title="About the coach" onClose={onClose}>
      <p>
        A turn is one trio of pieces. The coach sees only what the player saw, tries thousands of
        ways to place them, and weighs the points against the board that is left.
      </p>
      <p>
        <b className="font-semibold text-gold">Health</b> is 100 for an empty board. It falls with
        filled cells, ragged edges, and shapes that have little room.
      </p>
      <p>
        <b className="font-semibold text-gold">Accuracy</b> is how close the turns came to the best
        that the coach found. A turn with nothing to choose is left out.
      </p>
      <p className="text-sm text-muted">{EVIDENCE}</p>
    </Sheet>
  );
}
