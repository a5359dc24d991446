import type { Tournament } from '@blokaz/sdk';
import { t } from '../../../platform/words.ts';

const REMINDER_SECONDS = 600;

// Not translated: Blokaz is the brand.
const titleOf = (tournament: Tournament): string =>
  `${tournament.terms.name.replace(/\p{Cc}/gu, ' ').trim() || t('Tournament')} · Blokaz`;
const dateOf = (seconds: number): Date => new Date(seconds * 1000);
/** A long tournament would fill the calendar, so the event is its first hour. */
const endOf = ({ terms }: Tournament): number => Math.min(terms.endTime, terms.startTime + 3600);

export function toGoogleLink(tournament: Tournament, url: string): string {
  const dates = [tournament.terms.startTime, endOf(tournament)].map((time) =>
    dateOf(time)
      .toISOString()
      .replace(/[-:]|\.\d+/g, ''),
  );
  const query = {
    action: 'TEMPLATE',
    text: titleOf(tournament),
    dates: dates.join('/'),
    details: url,
  };
  return `https://calendar.google.com/calendar/render?${new URLSearchParams(query)}`;
}

export async function toCalendarFile(tournament: Tournament, url: string): Promise<Blob> {
  const { default: ical } = await import('ical-generator');
  // Not translated: it is an id for calendar programs.
  const calendar = ical({ prodId: '//Blokaz//Tournaments//EN' });
  calendar.createEvent({
    id: url,
    url,
    summary: titleOf(tournament),
    description: url,
    start: dateOf(tournament.terms.startTime),
    end: dateOf(endOf(tournament)),
    alarms: [{ trigger: REMINDER_SECONDS }],
  });
  return new Blob([calendar.toString()], { type: 'text/calendar' });
}
