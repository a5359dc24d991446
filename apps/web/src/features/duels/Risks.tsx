import type { ReactNode } from 'react';
import { DUEL_KEY_RISK } from '../../chain/keys/purposes.ts';
import { BeforePaying } from '../../chain/money/BeforePaying.tsx';
import { formatPercent } from '../../platform/format.ts';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { isClockRisky } from './clocks.ts';

/** What to know before staking on a duel. */
export function Risks(terms: { stake: bigint; moveSeconds: number }): ReactNode {
  if (terms.stake === 0n) return null;
  return (
    <>
      {isClockRisky(terms) && (
        <Note tone="warning">
          {t(
            'On a clock this short, a dropped connection or a night’s sleep can lose you the stake.',
          )}
        </Note>
      )}
      <BeforePaying
        more={[
          t('The creator fires first, and so wins about {percent} of duels between equals.', {
            percent: formatPercent(0.52),
          }),
          `${t('A play key on this device can send your moves.')} ${DUEL_KEY_RISK}`,
        ]}
      />
    </>
  );
}
