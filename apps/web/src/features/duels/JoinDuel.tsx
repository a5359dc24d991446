import { cancelDuel, joinDuel, type Duel, type Token } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { fundingErrand } from '../../chain/keys/playKeys.ts';
import { duelKeyPurpose } from '../../chain/keys/purposes.ts';
import { PaidEntry } from '../../chain/money/PaidEntry.tsx';
import { formatAmount } from '../../chain/money/tokens.tsx';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { useEntryKey } from '../../chain/seats/useEntryKey.tsx';
import { ActionButton, ActionFields } from '../../chain/sending/ActionButton.tsx';
import { usePlayer } from '../../chain/wallets/player.ts';
import { formatDuration } from '../../platform/format.ts';
import { rich } from '../../platform/rich.tsx';
import { Note } from '../../platform/ui/states.tsx';
import { t } from '../../platform/words.ts';
import { FleetEditor } from './FleetEditor.tsx';
import { hide } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';
import { SaveCodeFirst } from './Recovery.tsx';
import { Risks } from './Risks.tsx';

export function JoinDuel({ duel, token }: { duel: Duel; token: Token }): ReactNode {
  const { id, stake, moveSeconds, sides } = duel;
  const player = usePlayer();
  const [hidden, setHidden] = useState(() => hide());
  const purpose = duelKeyPurpose(useBlokaz(), duel, player ?? zeroAddress);
  const key = useEntryKey({ purpose, price: stake, token, takesOwn: true });
  const name = fundingErrand(purpose);

  if (player && ![zeroAddress, player].includes(sides[1].player)) {
    return (
      <Note>
        {rich('This duel is for {name}.', { name: <PlayerName address={sides[1].player} /> })}
      </Note>
    );
  }
  const challenger = (
    <span className="text-white">
      <PlayerName address={sides[0].player} />
    </span>
  );
  const amount = formatAmount(key.total, token);
  return (
    <>
      {' '}
      <p className="text-muted">
        {stake > 0n
          ? rich('{name} challenges you, for {amount} each.', {
              name: challenger,
              amount: formatAmount(stake, token),
            })
          : rich('{name} challenges you, for no stake.', { name: challenger })}{' '}
        {t('Whoever takes more than {duration} over a move loses.', {
          duration: formatDuration(moveSeconds),
        })}
      </p>
      <PaidEntry price={stake} name={name}>
        <ActionFields name={name}>
          <FleetEditor fleet={hidden.fleet} onChange={(fleet) => setHidden(hide(fleet))} />
          <Risks stake={stake} moveSeconds={moveSeconds} />
          {stake > 0n && <SaveCodeFirst hidden={hidden} />}
          {key.terms}
        </ActionFields>
        <ActionButton
          name={name}
          look="primary"
          pausedBy={stake > 0n ? 'BlokzDuel' : undefined}
          wallet={stake > 0n ? 'needed' : 'offered'}
          fees={key.fees}
          disabled={!key.isReady}
          action={async (blokaz, wallet, options) => {
            keepFleet(hidden, stake);
            const playKey = await key.grant(blokaz);
            await joinDuel(blokaz, wallet, { ...hidden, duelId: id, playKey, ...options });
          }}
        >
          {stake > 0n
            ? key.total > stake
              ? t('Pay {amount} and join', { amount })
              : t('Stake {amount} and join', { amount })
            : t('Join the duel')}
        </ActionButton>
        {key.split}
      </PaidEntry>
      {player === sides[1].player && (
        <ActionButton
          name={`decline:${id}`}
          look="quiet"
          action={(blokaz, wallet, options) =>
            cancelDuel(blokaz, wallet, { duelId: id, ...options })
          }
        >
          {t('Decline')}
        </ActionButton>
      )}
    </>
  );
}
