// The one place that turns an error into text for the player.
import { explainError, type BlokazError } from '@blokaz/sdk';
import { LANGUAGE } from '../platform/language.ts';
import { formatMoney } from '../platform/money.ts';
import { t, translateReason } from '../platform/words.ts';
import { findAppWords } from './appError.ts';
import { playerStore } from './wallets/player.ts';

/** The SDK gives these amounts as plain decimals, apart from their symbol. */
function wordShortfall({ reason, params }: BlokazError): string | undefined {
  const money = (name: string): string => formatMoney(String(params[name]), String(params.symbol));
  if (reason === 'no-tokens')
    return t('This takes {needed}, and you have {held}. Add {missing} and try again.', {
      needed: money('needed'),
      held: money('held'),
      missing: money('missing'),
    });
  if (reason === 'no-tokens.fee')
    return t(
      'This takes {needed} and a network fee of a few cents, and you have {held}. Add a little and try again.',
      { needed: money('needed'), held: money('held') },
    );
}

/** A reason whose params hold English gets a more general sentence. */
function translate({ reason, params }: BlokazError): string | undefined {
  switch (reason) {
    case 'bad-request.field':
    case 'bad-request.whole':
      return t('Blokaz’s server did not accept this. Check what you entered, and try again.');
    case 'illegal-move':
      return t('One of these moves is not legal, so the game cannot be recorded.');
    case 'not-found.in-index':
      return t('Blokaz’s server has no record of this.');
    case 'would-revert.explained':
      // The contract's reason comes without its params, and `unknown.contract` needs one.
      return (
        (params.error !== 'unknown.contract' && translateReason(String(params.error), {})) ||
        translateReason('would-revert', {})
      );
    default:
      return translateReason(reason, params);
  }
}

/** The sentence that a player reads, for anything that was thrown. Screens never read an error's `message`. */
export function wordError(thrown: unknown): string {
  const error = explainError(thrown);
  // MiniPay pays fees in a stablecoin, so its players are not told to get CELO.
  if (error.code === 'no-funds' && playerStore.getState().player?.kind === 'minipay')
    return t(
      'There is not enough in your wallet to pay the network fee. Add a little and try again.',
    );
  return (
    findAppWords(error.reason) ??
    wordShortfall(error) ??
    (LANGUAGE === 'en' ? undefined : translate(error)) ??
    error.message
  );
}
