import { UnknownVersionError, type ReplayError } from '@blokaz/engine';
import { LANGUAGE } from '../../platform/language.ts';
import { t } from '../../platform/words.ts';

/** Why a replay cannot be shown. The engine's errors have no code, so most kinds are told by their English message. */
export function wordReplayError(error: ReplayError): string {
  const { message } = error;
  if (LANGUAGE === 'en') return message;
  if (error instanceof UnknownVersionError)
    return t('This replay link is damaged, or comes from a newer Blokaz.');
  const [, move] = /^Move (\d+) is illegal/.exec(message) ?? [];
  if (move) return t('Move {move} is illegal.', { move });
  if (message.includes('at most')) return t('This game has more moves than a replay can hold.');
  return message.includes('cut short')
    ? t('This replay link is cut short. Ask for it again, and copy all of it.')
    : t('This replay link is damaged. Ask for it again, and copy all of it.');
}
