// The Daily is not on the chain, so its reminders use the server's clock.
import { DAY, formatDuration } from '@blokaz/look';
import { sql } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { findFamily } from '../../db/family.ts';
import { choices } from '../../db/schema/notifications.ts';
import { today } from '../daily/days.ts';
import { findStreak, findStreaksAtRisk } from '../daily/streaks.ts';
import { findFirstTries } from '../daily/tries.ts';
import type { Lead, Span, Teller } from './news.ts';

const WARNING_SECONDS = 3 * 3600;

const secondsLeftAt = (ms: number): number => (today() + 1) * DAY - Math.floor(ms / 1000);

export async function findStreakLeads(db: Db, { searchedAt }: Span): Promise<Lead[]> {
  const isDue = (ms: number): boolean => secondsLeftAt(ms) <= WARNING_SECONDS;
  if (isDue(searchedAt) || !isDue(Date.now())) return [];
  const among = db
    .select({ player: choices.player })
    .from(choices)
    .where(sql`(${choices.kinds} ->> 'streak')::boolean`);
  const leads: Lead[] = [];
  for (;;) {
    const page = await findStreaksAtRisk(db, { among, after: leads.at(-1)?.player });
    if (page.length === 0) return leads;
    for (const player of page) leads.push({ topic: 'streak', player, about: String(today()) });
  }
}

export const tellStreak: Teller = async (db, { player, about }, now) => {
  // Another of the person's accounts may have played today.
  const [last] = await findFirstTries(db, await findFamily(db, [player]));
  if (Number(about) !== today() || last?.day !== today() - 1) return;
  const left = secondsLeftAt(Date.now());
  const count = await findStreak(db, player);
  return {
    key: `streak:${about}`,
    word: (speaker) => ({
      title: speaker.t('Keep your Daily streak'),
      body: speaker.t(
        'Today’s deal ends in {time}. Play it to add to your streak of {count, plural, one {# day} other {# days}}.',
        { time: formatDuration(left, speaker.locale), count },
      ),
    }),
    path: '/daily',
    until: now + left,
  };
};
