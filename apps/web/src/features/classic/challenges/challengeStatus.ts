import { readWhole } from '../../../platform/ui/digits.ts';
import { t } from '../../../platform/words.ts';

const HIGHEST = 999_999_999;

/** Reads a link's score to beat, ignoring any full stop or bracket that a chat app has included in the link. */
export function readToBeat(text: string): number | undefined {
  const score = readWhole(text.replace(/[\s\p{P}]{1,4}$/u, ''));
  return score !== undefined && score <= HIGHEST ? score : undefined;
}

export function challengeStatus(score: number, toBeat: number, isOver: boolean): string {
  if (score > toBeat) return t('You beat it by {points, number}!', { points: score - toBeat });
  if (!isOver)
    return t('{count, plural, one {# more to beat it} other {# more to beat it}}', {
      count: toBeat - score + 1,
    });
  return score === toBeat
    ? t('A tie!')
    : t('{count, plural, one {You fell # short} other {You fell # short}}', {
        count: toBeat - score,
      });
}
