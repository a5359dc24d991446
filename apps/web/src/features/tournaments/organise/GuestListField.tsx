import * as api from '@blokaz/api';
import { plural } from '@blokaz/look';
import { callServer } from '@blokaz/sdk';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import { useBlokaz } from '../../../chain/reading/useRead.ts';
import { FileButton } from '../../../platform/ui/FileButton.tsx';
import { Note } from '../../../platform/ui/states.tsx';
import { TextArea } from '../../../platform/ui/TextArea.tsx';
import { useSettled } from '../../../platform/ui/useSettled.ts';
import { LONGEST_LIST, readGuestList, TOO_LONG, type Unread } from './guestList.ts';

const MOST_NAMED = 10;
const NOBODY = 'No player has this name, and it cannot be a Farcaster username.';

function UnreadLines({ lines }: { lines: Unread[] }): ReactNode {
  const rest = [...new Set(lines.slice(MOST_NAMED).map(({ line }) => line))];
  return (
    <div
      role="status"
      className="rounded-xl bg-amber-400/10 px-3 py-2 text-sm wrap-anywhere text-amber-200"
    >
      <p className="font-medium">Not understood, and left out:</p>
      <ul aria-label="Lines not understood" className="grid max-h-48 gap-1 overflow-y-auto">
        {lines.slice(0, MOST_NAMED).map(({ line, text, why }, index) => (
          <li key={index}>
            Line {line}, “<bdi>{text.slice(0, 60)}</bdi>”. {why}
          </li>
        ))}
        {rest.length > 0 && (
          <li>{`Also ${rest.length === 1 ? 'line' : 'lines'} ${rest.join(', ')}.`}</li>
        )}
      </ul>
    </div>
  );
}

export function GuestListField({
  value,
  onChange,
}: {
  value: string;
  onChange(text: string): void;
}): ReactNode {
  const blokaz = useBlokaz();
  const [fault, setFault] = useState<string>();
  const typed = useSettled(value, 600);
  const { guests, repeats, unread, error } = useMemo(() => readGuestList(typed), [typed]);
  const texts = guests.map(({ text }) => text);
  const { data: { chosen = [], unknown = [] } = {} } = useQuery({
    queryKey: ['guest list', texts],
    queryFn: () => callServer(blokaz, api.checkGuestList, { guests: texts }),
    enabled: texts.length > 0 && !error,
  });
  const nobody = new Set(unknown);
  const lines = [
    ...unread,
    ...guests.filter(({ text }) => nobody.has(text)).map((guest) => ({ ...guest, why: NOBODY })),
  ];
  const count = `${plural(guests.length - nobody.size, 'guest')}${repeats > 0 ? `, and ${plural(repeats, 'repeat')} left out` : ''}.`;
  function change(text: string): void {
    setFault(undefined);
    onChange(text);
  }
  return (
    <>
      <TextArea
        label="Guests"
        spellCheck={false}
        placeholder={'@name\nanother-name'}
        hint={
          typed.trim() ? count : 'Farcaster names, Blokaz names or addresses, one on each line.'
        }
        value={value}
        error={fault ?? error}
        onChange={change}
      />
      <FileButton
        accept=".csv,.tsv,.txt,text/csv,text/plain"
        onFile={(file) =>
          file.size > LONGEST_LIST
            ? setFault(TOO_LONG)
            : void file.text().then(change, () => setFault('That file could not be read.'))
        }
      >
        Upload a CSV file
      </FileButton>
      {lines.length > 0 && <UnreadLines lines={lines.sort((a, b) => a.line - b.line)} />}
      {chosen.length > 0 && (
        <Note tone="warning">{`Players have chosen these names in Blokaz, and will be let in: ${chosen.join(', ')}. Anyone can choose a free name, so check that they are your guests.`}</Note>
      )}
    </>
  );
}
