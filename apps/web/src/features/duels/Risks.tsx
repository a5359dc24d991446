import type { ReactNode } from 'react';
import { Fold } from '../../platform/ui/Page.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { isClockRisky } from './clocks.ts';

/** What to know before staking on a duel. */
export function Risks(terms: { stake: bigint; moveSeconds: number }): ReactNode {
  if (terms.stake === 0n) return null;
  return (
    <>
      {isClockRisky(terms) && (
        <Note tone="warning">
          On a clock this short, a dropped connection or a night’s sleep can lose you the stake.
        </Note>
      )}
      <Fold title="Before you stake">
        <ul className="grid list-disc gap-2 pl-5 text-sm text-slate-200">
          <li>The creator fires first, and so wins about 52% of duels between equals.</li>
          <li>You may be up against a program. </li>
          <li>The contract’s owner can upgrade it, so you trust the owner with the stakes.</li>
        </ul>
      </Fold>
    </>
  );
}
