import { formatDuration } from '@blokaz/look';
import { joinDuel, type Duel, type Token } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { fundingErrand, grantPlayKey } from '../../keys/playKeys.ts';
import { DUEL_KEY_RISK, duelKeyPurpose } from '../../keys/purposes.ts';
import { usePlayKeyCost } from '../../keys/usePlayKey.ts';
import { formatAmount } from '../../money/tokens.tsx';
import { useBlokaz } from '../../network/useRead.ts';
import { useIsMiniPay, usePlayer } from '../../player/player.ts';
import { PlayerName } from '../../player/PlayerName.tsx';
import { ActionButton, ActionFields } from '../../sending/ActionButton.tsx';
import { Check } from '../../ui/Field.tsx';
import { Card } from '../../ui/Page.tsx';
import { Note } from '../../ui/states.tsx';
import { FleetEditor } from './FleetEditor.tsx';
import { hide } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';
import { SaveCodeFirst } from './Recovery.tsx';
import { Risks } from './Risks.tsx';

export function JoinDuel({ duel, token }: { duel: Duel; token: Token }): ReactNode {
  const { id, stake, moveSeconds, sides } = duel;
  const player = usePlayer();
  const canFundKeys = !useIsMiniPay();
  const [hidden, setHidden] = useState(() => hide());
  const [wantsKey, setWantsKey] = useState(true);
  const purpose = duelKeyPurpose(useBlokaz(), duel, player ?? zeroAddress);
  const cost = usePlayKeyCost(purpose.gas);
  const hasKey = canFundKeys && wantsKey;
  const name = fundingErrand(purpose);

  if (player && ![zeroAddress, player].includes(sides[1].player)) {
    return (
      <Note>
        This duel is for <PlayerName address={sides[1].player} />.
      </Note>
    );
  }
  return (
    <>
      <p className="text-muted">
        <span className="text-white">
          <PlayerName address={sides[0].player} />
        </span>{' '}
        challenges you, {stake > 0n ? `for ${formatAmount(stake, token)} each` : 'for no stake'}.
        Whoever takes more than {formatDuration(moveSeconds)} over a move loses.
      </p>
      <ActionFields name={name}>
        <FleetEditor fleet={hidden.fleet} onChange={(fleet) => setHidden(hide(fleet))} />
        <Risks stake={stake} moveSeconds={moveSeconds} />
        {stake > 0n && <SaveCodeFirst hidden={hidden} />}
        {player && canFundKeys && (
          <Card>
            <Check checked={wantsKey} onChange={setWantsKey}>
              Use a play key, for no wallet prompts. It sets aside {cost ?? 'a little CELO'} for
              network fees, and what is not used comes back. {stake > 0n && DUEL_KEY_RISK}
            </Check>
          </Card>
        )}
      </ActionFields>
      <ActionButton
        name={name}
        look="primary"
        pausedBy="BlokzDuel"
        disabled={hasKey && !cost}
        action={async (blokaz, wallet, options) => {
          keepFleet(hidden, stake);
          const playKey = hasKey ? await grantPlayKey(blokaz, purpose) : undefined;
          await joinDuel(blokaz, wallet, { ...hidden, duelId: id, playKey, ...options });
        }}
      >
        {stake > 0n ? `Stake ${formatAmount(stake, token)} and join` : 'Join the duel'}
      </ActionButton>
    </>
  );
}
