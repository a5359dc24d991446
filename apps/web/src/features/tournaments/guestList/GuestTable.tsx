// Shows an organiser who was understood, and who was not.
import type { ReactNode } from 'react';
import { isAddress } from 'viem';
import { useHidesAddresses } from '../../../chain/names/names.ts';
import { formatList } from '../../../platform/format.ts';
import { rich } from '../../../platform/rich.tsx';
import { t, tIn } from '../../../platform/words.ts';
import type { Invitee, Unread } from './guestList.ts';

const MOST_SHOWN = 200;
const MOST_NAMED = 10;

function Who({ text }: Invitee): ReactNode {
  const hidesAddresses = useHidesAddresses();
  if (text.startsWith('@'))
    return rich('{name} on Farcaster', { name: <bdi dir="ltr">{text}</bdi> });
  if (!isAddress(text)) return rich('{name} in Blokaz', { name: <bdi>{text}</bdi> });
  return hidesAddresses ? (
    t('A wallet')
  ) : (
    <bdi dir="ltr">{`${text.slice(0, 6)}…${text.slice(-4)}`}</bdi>
  );
}

export function GuestTable({ guests }: { guests: Invitee[] }): ReactNode {
  return (
    <div
      role="region"
      aria-label={t('Who is invited')}
      tabIndex={0}
      className="max-h-56 overflow-y-auto rounded-xl bg-well px-3 pb-2"
    >
      <table className="w-full table-fixed text-start text-sm">
        <thead className="sticky top-0 bg-well text-xs text-muted">
          <tr className="*:py-2 *:font-medium">
            <th className="w-10 wrap-anywhere">{tIn('line number in a file', 'Line')}</th>
            <th>{t('Invited')}</th>
            <th className="w-1/3">{t('From column')}</th>
          </tr>
        </thead>
        <tbody>
          {guests.slice(0, MOST_SHOWN).map((guest) => (
            <tr key={guest.text} className="align-top *:py-0.5">
              <td className="text-muted">{guest.line}</td>
              <td className="pe-2 wrap-anywhere">
                {guest.called && <bdi className="me-1.5 font-medium">{guest.called}</bdi>}
                <Who {...guest} />
              </td>
              <td dir="auto" title={guest.from} className="truncate text-muted">
                {guest.from}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {guests.length > MOST_SHOWN && (
        <p className="pt-1 text-xs text-muted">
          {t('{count, plural, other {And # more.}}', { count: guests.length - MOST_SHOWN })}
        </p>
      )}
    </div>
  );
}

export function UnreadLines({ lines }: { lines: Unread[] }): ReactNode {
  const rest = [...new Set(lines.slice(MOST_NAMED).map(({ line }) => line))];
  return (
    <div
      role="status"
      className="rounded-xl bg-amber-400/10 px-3 py-2 text-sm wrap-anywhere text-amber-200"
    >
      <p className="font-medium">{t('Not understood, and left out:')}</p>
      <ul aria-label={t('Lines not understood')} className="grid max-h-48 gap-1 overflow-y-auto">
        {lines.slice(0, MOST_NAMED).map(({ line, text, why }, index) => (
          <li key={index}>
            {rich('Line {line}, “{text}”.', { line, text: <bdi>{text.slice(0, 60)}</bdi> })} {why}
          </li>
        ))}
        {rest.length > 0 && (
          <li>
            {t('{count, plural, one {Also line {lines}.} other {Also lines {lines}.}}', {
              count: rest.length,
              lines: formatList(rest.map(String), 'unit'),
            })}
          </li>
        )}
      </ul>
    </div>
  );
}
