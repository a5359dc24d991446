import type { ReactNode } from 'react';
import { DUEL_KEY_RISK } from '../../chain/keys/purposes.ts';
import { BeforePaying } from '../../chain/money/BeforePaying.tsx';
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
      <BeforePaying
        more={[
          'The creator fires first, and so wins about 52% of duels between equals.',
          `A play key on this device can send your moves. ${DUEL_KEY_RISK}`,
        ]}
      />
    </>
  );
}
