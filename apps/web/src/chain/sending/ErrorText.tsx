import type { BlokazError } from '@blokaz/sdk';
import type { ReactNode } from 'react';
import { formatMoment } from '../../platform/format.ts';
import { t } from '../../platform/words.ts';
import { wordError } from '../wordError.ts';

/** An error's sentence, followed by the time when the problem will end, if that is known. */
export function ErrorText({ error }: { error: BlokazError & { until?: number } }): ReactNode {
  const until = error.until
    ? ` ${t('It starts again on {date}.', { date: formatMoment(error.until) })}`
    : '';
  return wordError(error) + until;
}
