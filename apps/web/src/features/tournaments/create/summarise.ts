import { formatDuration } from '../../../platform/format.ts';
import { t } from '../../../platform/words.ts';
import type { Reading } from './draft.ts';

const GATES = {
  open: t('Open to anyone.'),
  invite: t('By invitation.'),
  farcaster: t('One seat for each Farcaster account.'),
  list: t('By guest list.'),
};

function describePlay(
  { format, startTime }: NonNullable<Reading['terms']>,
  duration: string,
): string {
  if (format === 'arena') return t('Together games for {duration}.', { duration });
  if (format === 'live')
    return startTime
      ? t('Turn by turn games for {duration}.', { duration })
      : t('Turn by turn games for {duration} from now.', { duration });
  return startTime
    ? t('Any time games for {duration}.', { duration })
    : t('Any time games for {duration} from now.', { duration });
}

/** What a preset has chosen, in a few sentences. */
export function summarise({ terms, gate }: Reading, now: number): string | undefined {
  if (!terms) return undefined;
  const seconds = terms.endTime - (terms.startTime || now);
  // Round to ten minutes, since the end is typed to the minute while "now" keeps moving.
  const length = terms.turnSeconds ? seconds : Math.round(seconds / 600) * 600;
  const facts = [
    describePlay(terms, formatDuration(length)),
    GATES[gate],
    terms.reviewSeconds &&
      t('You referee for {duration}.', { duration: formatDuration(terms.reviewSeconds) }),
  ];
  return facts.filter(Boolean).join(' ');
}
