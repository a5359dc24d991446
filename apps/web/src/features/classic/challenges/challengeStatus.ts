import { formatNumber } from '../../../platform/format.ts';
import { readWhole } from '../../../platform/ui/digits.ts';

const HIGHEST = 999_999_999;

/** Reads a link's score to beat, ignoring any full stop or bracket that a chat app has included in the link. */
export function readToBeat(text: string): number | undefined {
  const score = readWhole(text.replace(/[\s\p{P}]{1,4}$/u, ''));
  return score !== undefined && score <= HIGHEST ? score : undefined;
}

export function challengeStatus(score: number, toBeat: number, isOver: boolean): string {
  if (score > toBeat) return `You beat it by ${formatNumber(score - toBeat)}!`;
  if (!isOver) return `${formatNumber(toBeat - score + 1)} more to beat it`;
  return score === toBeat ? 'A tie!' : `You fell ${formatNumber(toBeat - score)} short`;
}
