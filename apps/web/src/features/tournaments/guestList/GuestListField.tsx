import * as api from '@blokaz/api';
import { callServer } from '@blokaz/sdk';
import { useQuery } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { isAddress } from 'viem';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { Choice, Labelled } from '../../../platform/ui/Field.tsx';
import { FileButton } from '../../../platform/ui/FileButton.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { TextArea } from '../../../platform/ui/TextArea.tsx';
import { useSettled } from '../../../platform/ui/useSettled.ts';
import { t, tIn } from '../../../platform/words.ts';
import type { Column } from './columns.ts';
import { LONGEST_LIST, readGuestList, TOO_LONG, type GuestSource } from './guestList.ts';
import { GuestTable, UnreadLines } from './GuestTable.tsx';

const NOBODY = t('No player has this name in Blokaz.');
const NAME_KINDS = {
  Farcaster: 'farcaster',
  [t('Blokaz names')]: 'blokaz',
  [t('Leave them out')]: 'nobody',
} as const;

interface Props {
  value: GuestSource;
  onChange(source: GuestSource): void;
}

function ColumnChoice({ value, onChange, columns }: Props & { columns: Column[] }): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={t('Read guests from')}>
      <select
        id={id}
        className="field"
        value={value.column ?? ''}
        onChange={({ target }) =>
          onChange({ text: value.text, column: target.value ? Number(target.value) : undefined })
        }
      >
        <option value="">{t('The best column of each row')}</option>
        {columns.map(({ index, title }) => (
          <option key={index} value={index}>
            {title}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function GuestListField({ value, onChange }: Props): ReactNode {
  const blokaz = useBlokaz();
  const [fault, setFault] = useState<string>();
  const list = readGuestList(value);
  const { guests, repeats, columns, bareName } = list;
  const names = useSettled(list, 600)
    .guests.map(({ text }) => text)
    .filter((text) => !text.startsWith('@') && !isAddress(text));
  const { data: { chosen = [], unknown = [] } = {} } = useQuery({
    // Not translated: it is a key.
    queryKey: ['guest list', names],
    queryFn: () => callServer(blokaz, api.checkGuestList, { guests: names }),
    enabled: names.length > 0 && !list.error,
  });
  const nobody = new Set(unknown);
  const invited = guests.filter(({ text }) => !nobody.has(text));
  const unread = [
    ...list.unread,
    ...guests.filter(({ text }) => nobody.has(text)).map((guest) => ({ ...guest, why: NOBODY })),
  ];
  const isBlank = value.text.trim() === '';
  const count =
    repeats > 0
      ? t(
          '{count, plural, one {# guest} other {# guests}}, and {repeats, plural, one {# repeat} other {# repeats}} left out.',
          { count: invited.length, repeats },
        )
      : t('{count, plural, one {# guest.} other {# guests.}}', { count: invited.length });

  function change(source: GuestSource): void {
    setFault(undefined);
    onChange(source);
  }

  return (
    <>
      <TextArea
        label={tIn('people who are invited', 'Guests')}
        dir="ltr"
        spellCheck={false}
        placeholder={`${tIn('example of a username', '@name')}\n0x…`}
        hint={
          isBlank ? t('Farcaster usernames, Blokaz names or addresses, one on each line.') : count
        }
        value={value.text}
        error={fault ?? (isBlank ? undefined : list.error)}
        onChange={(text) => change(text.trim() ? { ...value, text } : { text })}
      />
      <FileButton
        accept=".csv,.tsv,.txt,text/csv,text/plain"
        onFile={(file) =>
          file.size > LONGEST_LIST
            ? setFault(TOO_LONG)
            : void file.text().then(
                (text) => change({ text }),
                () => setFault(t('That file could not be read.')),
              )
        }
      >
        {t('Upload a CSV file')}
      </FileButton>
      {columns.length > 1 && <ColumnChoice value={value} onChange={change} columns={columns} />}
      {bareName && (
        <Choice<GuestSource['names']>
          label={t('What are names such as “{name}”?', { name: bareName })}
          hint={t('Whoever has such a name gets in, so people’s own names would invite strangers.')}
          options={NAME_KINDS}
          value={value.names}
          onChange={(kind) => change({ ...value, names: kind })}
        />
      )}
      {invited.length > 0 && <GuestTable guests={invited} />}
      {unread.length > 0 && (!bareName || value.names) && (
        <UnreadLines lines={unread.sort((a, b) => a.line - b.line)} />
      )}
      {chosen.length > 0 && (
        <Note tone="warning">
          {t(
            'Anyone can choose a free name in Blokaz, so check that those players are your guests.',
          )}
        </Note>
      )}
    </>
  );
}
