import { joinDuel, type Duel, type Token } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { zeroAddress } from 'viem';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { blokaz } from '../../network/network.ts';
import { PlayerName } from '../../player/PlayerName.tsx';
import { CAN_FUND_KEYS, grantPlayKey, usePlayKeyCost } from '../../keys/playKeys.ts';
import { formatAmount } from '../../money/tokens.tsx';
import { usePlayer } from '../../player/player.ts';
import { Check } from '../../ui/Field.tsx';
import { formatDuration } from '@blokaz/look';
import { Card } from '../../ui/Page.tsx';
import { Note } from '../../ui/states.tsx';
import { duelKeyPurpose, KEY_RISK } from './duelKey.ts';
import { FleetEditor } from './FleetEditor.tsx';
import { hide } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';

export function JoinDuel({ duel, token }: { duel: Duel; token: Token }): ReactNode {
  const { id, stake, moveSeconds, sides } = duel;
  const player = usePlayer();
  const [hidden, setHidden] = useState(() => hide());
  const [wantsKey, setWantsKey] = useState(CAN_FUND_KEYS);
  const purpose = duelKeyPurpose(duel, player ?? zeroAddress);
  const cost = usePlayKeyCost(purpose.gas);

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
      <FleetEditor fleet={hidden.fleet} onChange={(fleet) => setHidden(hide(fleet))} />
      <Card>
        {CAN_FUND_KEYS && (
          <Check checked={wantsKey} onChange={setWantsKey}>
            Use a play key, for no wallet prompts. It sets aside {cost ?? 'a little CELO'} for
            network fees, and what is not used comes back. {stake > 0n && KEY_RISK}
          </Check>
        )}
        <ActionButton
          look="primary"
          disabled={wantsKey && !cost}
          action={async (wallet, onSent) => {
            keepFleet(hidden, stake);
            await joinDuel(blokaz, wallet, {
              ...hidden,
              duelId: id,
              playKey: wantsKey ? await grantPlayKey(purpose) : undefined,
              onSent,
            });
          }}
        >
          {stake > 0n ? `Stake ${formatAmount(stake, token)} and join` : 'Join the duel'}
        </ActionButton>
        {stake > 0n && (
          <p className="text-xs text-muted">
            You may be up against a program. The contract’s owner can upgrade it, so you trust the
            owner with the stakes.
          </p>
        )}
      </Card>
    </>
  );
}
