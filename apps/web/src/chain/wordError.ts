// The one place that turns an error into text for the player.
import { explainError } from '@blokaz/sdk';
import { playerStore } from './wallets/player.ts';

/** The sentence that a player reads, for anything that was thrown. Screens never read an error's `message`. */
export function wordError(error: unknown): string {
  const { code, message } = explainError(error);
  // MiniPay pays fees in a stablecoin, so its players are not told to get CELO.
  if (code === 'no-funds' && playerStore.getState().player?.kind === 'minipay')
    return 'There is not enough in your wallet to pay the network fee. Add a little and try again.';
  return message;
}
