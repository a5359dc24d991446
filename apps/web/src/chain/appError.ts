import { describeProblem } from '@blokaz/api';
import { BlokazError } from '@blokaz/sdk';
import { t } from '../platform/words.ts';

/** The app's own errors. As in the SDK, a reason starts with its code. */
const APP_ERRORS = {
  'cannot-save.fleet': t(
    'This browser cannot save your fleet, and losing it would lose your stake, so nothing was sent. Allow site storage, or play for no stake.',
  ),
  'cannot-save.play-key': t(
    'This browser cannot save a play key, so none was funded. Allow site storage, and try again.',
  ),
  'cannot-sign.link': t('Your wallet did not sign.'),
  'cannot-sign.smart-wallet': t('Blokaz cannot pay a smart wallet’s fee for this.'),
  'farcaster-down.unconfirmed': t('Farcaster did not confirm your account. Reload, and try again.'),
  'no-funds.game': t(
    'You need a little CELO for network fees, to start this game and to record its score. Add some to your wallet and try again.',
  ),
  'no-player.daily': t('Connect a wallet to put it on the board.'),
  'unknown.guessed': t('First say, under Profile, whether the guest on this device is you.'),
  'own-fees': t('You have chosen to pay your own network fees.'),
  'signed-out': t('Sign in first.'),
  'signed-out.deleted': t('You deleted your profile. To do this, start a new one under Profile.'),
  'unknown.passkey': t(
    'This device could not keep a passkey for Blokaz. Use the recovery code instead.',
  ),
  'unknown.no-backup': t(
    'That passkey has no guest saved with it. Try another, or use a recovery code.',
  ),
  'stopped.turn': t('This turn has not been sent.'),
  'unknown.push': t('This browser could not set up notifications.'),
  'unknown.host-notifications': t('Your Farcaster app did not turn notifications on.'),
};

export function appError(reason: keyof typeof APP_ERRORS, options?: ErrorOptions): BlokazError {
  return new BlokazError(describeProblem(reason, APP_ERRORS[reason]), options);
}

/** The app's own sentence for a reason, if it has one. */
export const findAppWords = (reason: string): string | undefined =>
  (APP_ERRORS as Record<string, string>)[reason];
