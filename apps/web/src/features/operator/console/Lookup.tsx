// Lets the operator moderate something that nobody has reported.
import { useState, type ReactNode } from 'react';
import type { Address } from 'viem';
import { usePerson } from '../../../chain/names/names.ts';
import { PlayerName } from '../../../chain/names/PlayerName.tsx';
import { parseId } from '../../../chain/reading/useRead.ts';
import { Field } from '../../../platform/ui/Field.tsx';
import { Card } from '../../../platform/ui/Page.tsx';
import { readAddress } from '../../../platform/ui/typed.ts';
import { Matches } from './Matches.tsx';
import { SubjectLink } from './Queue.tsx';
import { RuleButton } from './rulings.tsx';
import { GameSanctions, hideLabelOf, Sanctions } from './Sanctions.tsx';

function OfPlayer({ address: target, note }: { address: Address; note: string }): ReactNode {
  const { isVerified } = usePerson(target);
  return (
    <>
      <PlayerName address={target} />
      <div className="flex gap-3">
        <RuleButton ruling={{ action: 'hide', kind: 'name', target, note }}>Hide name</RuleButton>
        <RuleButton ruling={{ action: 'hide', kind: 'picture', target, note }}>
          Hide picture
        </RuleButton>
      </div>
      <RuleButton
        ruling={{ action: isVerified ? 'unverify' : 'verify', kind: 'organiser', target, note }}
      >
        {isVerified ? 'Take the verified mark away' : 'Verify as an organiser'}
      </RuleButton>
      <Matches address={target} note={note} />
      <Sanctions player={target} />
    </>
  );
}

export function Lookup(): ReactNode {
  const [typed, setTyped] = useState('');
  const [note, setNote] = useState('');
  const [, path, key = typed] = /(?:^|\/)([gtp])\/([^/?#\s]+)/i.exec(typed.trim()) ?? [];
  const kind = ({ g: 'game', t: 'tournament' } as const)[path?.toLowerCase() as 'g' | 't'];
  const id = kind && parseId(key);
  const address = kind ? undefined : readAddress(key).value;
  const isFound = Boolean(id ?? address);
  return (
    <Card title="Look something up">
      <Field
        label="Link or address"
        hint="A link to a player, a tournament or a game."
        value={typed}
        error={
          typed.trim() && !isFound
            ? 'Paste a link such as /t/12, /g/34 or /p/0x…, or a whole address.'
            : undefined
        }
        onChange={setTyped}
      />
      {isFound && (
        <Field
          label="Note for the log"
          dir="auto"
          maxLength={300}
          value={note}
          onChange={setNote}
        />
      )}
      {address && <OfPlayer address={address} note={note} />}
      {id ? (
        <>
          <p>
            This is <SubjectLink kind={kind} target={String(id)} />.
          </p>
          <RuleButton look="danger" ruling={{ action: 'hide', kind, target: String(id), note }}>
            {kind === 'game' ? hideLabelOf(id) : 'Hide the tournament'}
          </RuleButton>
          {kind === 'game' && <GameSanctions id={id} />}
        </>
      ) : null}
    </Card>
  );
}
