import { claimWin, type Duel } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../../chain/sending/ActionButton.tsx';
import { useAccounts } from '../../chain/wallets/accounts.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { RecoveryForm } from './Recovery.tsx';
import { hiddenFleets } from './savedFleets.ts';

/** Lets a wallet reveal the fleet with which its guest has won. */
export function GuestsWin({ duel }: { duel: Duel }): ReactNode {
  const { player: winner, root } = duel.sides[duel.lead];
  const isOwnGuest = useAccounts().linked.includes(winner);
  const hidden = useSaved(hiddenFleets).byRoot[root];
  if (!isOwnGuest) return null;
  return (
    <>
      <Note tone="good">
        {t('Your guest won this duel. It counts once the fleet is revealed.')}
      </Note>
      {hidden ? (
        <ActionButton
          name={`settle:${duel.id}`}
          look="primary"
          fees={{ isUpkeep: true }}
          action={(blokaz, wallet, options) =>
            claimWin(blokaz, wallet, { ...hidden, duelId: duel.id, ...options })
          }
        >
          {t('Reveal the fleet')}
        </ActionButton>
      ) : (
        <RecoveryForm root={root} />
      )}
    </>
  );
}
