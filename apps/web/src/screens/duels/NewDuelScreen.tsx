import { createDuel, type Token } from '@blokaz/sdk';
import { useState, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { ActionButton } from '../../sending/ActionButton.tsx';
import { blokaz } from '../../network/network.ts';
import { AmountField, formatAmount, WithAllowedTokens } from '../../money/tokens.tsx';
import { usePlayer } from '../../player/player.ts';
import { Choice, Field } from '../../ui/Field.tsx';
import { Card, Page } from '../../ui/Page.tsx';
import { readAddress, readAmount } from '../../ui/typed.ts';
import { FleetEditor } from './FleetEditor.tsx';
import { hide } from './hiddenFleet.ts';
import { keepFleet } from './keepFleet.ts';

const CLOCKS = { '1 min': 60, '5 min': 300, '1 hour': 3600, '1 day': 86_400, '3 days': 259_200 };

/** A rematch's link fills the form in, with `opponent`, `stake`, `token` and `clock`. */
function Form({ tokens }: { tokens: Token[] }): ReactNode {
  const [, navigate] = useLocation();
  const [query] = useSearchParams();
  const player = usePlayer();
  const [hidden, setHidden] = useState(() => hide());
  const [token, setToken] = useState(
    tokens.find(({ address }) => address === query.get('token')) ?? tokens[0]!,
  );
  const [typedStake, setStake] = useState(query.get('stake') ?? '0');
  const [typedOpponent, setOpponent] = useState(query.get('opponent') ?? '');
  const [moveSeconds, setClock] = useState(
    Object.values(CLOCKS).find((seconds) => seconds === Number(query.get('clock'))) ??
      CLOCKS['1 day'],
  );

  const stake = readAmount(typedStake.trim() || '0', token);
  const opponent = typedOpponent.trim() ? readAddress(typedOpponent) : undefined;
  const opponentError =
    player && opponent?.value === player ? 'You cannot duel yourself.' : opponent?.error;

  return (
    <>
      <FleetEditor fleet={hidden.fleet} onChange={(fleet) => setHidden(hide(fleet))} />
      <Card>
        <AmountField
          label="Stake"
          hint="You each put this in, and the winner takes both. There is no fee."
          value={typedStake}
          error={stake.error}
          onChange={setStake}
          tokens={tokens}
          token={token}
          onToken={setToken}
        />
        <Choice
          label="Time for each move"
          hint="Whoever runs out of time loses."
          options={CLOCKS}
          value={moveSeconds}
          onChange={setClock}
        />
        <Field
          label="Opponent"
          placeholder="Anyone"
          hint="A wallet address, or nothing to let anyone join"
          spellCheck={false}
          value={typedOpponent}
          error={opponentError}
          onChange={setOpponent}
        />
        <ActionButton
          look="primary"
          disabled={Boolean(stake.error ?? opponentError)}
          action={async (wallet, onSent) => {
            keepFleet(hidden, stake.value);
            const { duelId } = await createDuel(blokaz, wallet, {
              ...hidden,
              token: token.address,
              stake: stake.value!,
              moveSeconds,
              opponent: opponent?.value,
              onSent,
            });
            navigate(`/d/${duelId}`, { replace: true });
          }}
        >
          {stake.value ? `Stake ${formatAmount(stake.value, token)} and create` : 'Create duel'}
        </ActionButton>
      </Card>
    </>
  );
}

export function NewDuelScreen(): ReactNode {
  return (
    <Page title="New duel" back="/duels">
      <WithAllowedTokens ledger="BlokzDuel">
        {(tokens) => <Form tokens={tokens} />}
      </WithAllowedTokens>
    </Page>
  );
}
