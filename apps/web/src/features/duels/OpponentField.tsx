import type { ReactNode } from 'react';
import type { Address } from 'viem';
import { useHidesAddresses } from '../../chain/names/names.ts';
import { PlayerName } from '../../chain/names/PlayerName.tsx';
import { useBlokaz } from '../../chain/reading/useRead.ts';
import { rich } from '../../platform/rich.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { t, tIn } from '../../platform/words.ts';
import { Matches } from '../people/Matches.tsx';

const ADDRESS_LIKE = /^\W*(0x|[\da-f]{21})/i;

interface OpponentProps {
  /** The field's text. Choosing a player by name replaces it with their address. */
  typed: string;
  opponent?: Address;
  error?: string;
  onChange(typed: string): void;
}

/** Takes a name or an address, and then shows whom it has found. */
export function OpponentField({ typed, opponent, error, onChange }: OpponentProps): ReactNode {
  const { server } = useBlokaz();
  const hidesAddresses = useHidesAddresses();
  if (opponent)
    return (
      <div>
        <p className="flex items-center justify-between gap-3 text-sm">
          <span className="flex min-w-0 items-center gap-2">
            {rich('Against {name}', { name: <PlayerName address={opponent} /> })}
          </span>
          <button type="button" className="link min-h-11" onClick={() => onChange('')}>
            {tIn('button that picks another opponent', 'Change')}
          </button>
        </p>
        {error && (
          <p role="alert" className="text-xs text-rose-300">
            {error}
          </p>
        )}
      </div>
    );
  const isName = Boolean(server && typed.trim()) && !ADDRESS_LIKE.test(typed);
  const wanted = !server
    ? t('A wallet address, or nothing to let anyone join')
    : hidesAddresses
      ? t('A name, or nothing to let anyone join')
      : t('A name or a wallet address, or nothing to let anyone join');
  return (
    <>
      <Field
        label={t('Opponent')}
        placeholder={t('Anyone')}
        dir="auto"
        hint={isName ? t('Choose your opponent below') : wanted}
        spellCheck={false}
        value={typed}
        error={isName ? undefined : error}
        onChange={onChange}
      />
      {isName && (
        <Matches typed={typed}>
          {({ address }) => (
            <button
              type="button"
              className="flex min-h-11 w-full cursor-pointer items-center rounded-xl bg-raised px-3 hover:bg-slate-600"
              onClick={() => onChange(address)}
            >
              <PlayerName address={address} />
            </button>
          )}
        </Matches>
      )}
    </>
  );
}
