import type { Tournament } from '@blokaz/sdk';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../../../platform/farcaster/host.ts';
import { OutsideLink } from '../../../platform/farcaster/OutsideLink.tsx';
import { download } from '../../../platform/sharing/download.ts';
import { linkTo } from '../../../platform/sharing/share.ts';
import { toast } from '../../../platform/toasts.ts';
import { t } from '../../../platform/words.ts';
import { toCalendarFile, toGoogleLink } from './calendar.ts';

export function AddToCalendar({ tournament }: { tournament: Tournament }): ReactNode {
  const url = linkTo(`/t/${tournament.id}`);
  // Farcaster's frame blocks downloads.
  const canDownload = useHost(({ host }) => host === undefined);
  const save = (): Promise<void> =>
    toCalendarFile(tournament, url).then(
      (file) => download(file, `blokaz-${tournament.id}.ics`),
      () => toast(t('The file could not be made. Check your connection, and reload.')),
    );
  return (
    <p className="flex flex-wrap items-center justify-center gap-x-3 gap-y-1 text-sm text-muted">
      <CalendarPlus size={18} role="img" aria-label={t('Add the start to a calendar')} />
      <OutsideLink href={toGoogleLink(tournament, url)}>{t('Google Calendar')}</OutsideLink>
      {canDownload && (
        <button type="button" className="link cursor-pointer" onClick={() => void save()}>
          {t('Other calendars')}
        </button>
      )}
    </p>
  );
}
