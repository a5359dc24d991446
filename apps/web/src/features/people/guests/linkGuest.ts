import * as sdk from '@blokaz/sdk';
import type { Address } from 'viem';
import { appError } from '../../../chain/appError.ts';
import type { Payer } from '../../../chain/sending/payer.ts';
import { findKeyWallet } from '../../../chain/wallets/keyWallet.ts';
import { noteParent } from '../../../chain/wallets/people.ts';

/**
 * Makes a wallet the parent of one of this device's guests. That takes one signature from the wallet if the sponsor
 * pays, and otherwise one transaction. Both use the guest's current nonce, so only one of them can take effect.
 */
export async function linkGuest(
  blokaz: sdk.Blokaz,
  wallet: sdk.Wallet,
  guest: Address,
  payer: Payer,
): Promise<void> {
  const parent = wallet.account.address;
  const [guestWallet, now] = await Promise.all([
    findKeyWallet(blokaz, guest),
    sdk.getChainTime(blokaz),
  ]);
  const terms = { guest, parent, deadline: now + sdk.SIGNATURE_SECONDS };
  const naming = await sdk.signParentNaming(blokaz, guestWallet!, terms);

  await payer.send(wallet, async ({ relay, ...options }) => {
    if (!relay) return sdk.setParent(blokaz, wallet, { ...terms, naming, ...options });
    // This request has no saved order to publish its progress, so publish that here.
    const onProgress = (progress: sdk.Progress): void =>
      sdk.publishProgress(blokaz, options.topic!, progress);
    const acceptance = await sdk
      .signGuestAcceptance(blokaz, wallet, { ...terms, ...options, onProgress })
      .catch((cause) => {
        const error = sdk.explainError(cause);
        throw error.code === 'unknown' ? appError('cannot-sign.link', { cause }) : error;
      });
    onProgress({ stage: 'sent' });
    const link = { ...terms, naming, acceptance, signal: options.signal };
    return sdk.relayParent(blokaz, link).catch((cause: sdk.BlokazError) => {
      // A smart wallet that is not deployed yet has no signature that a contract can check. It sends a transaction instead.
      throw cause.params?.error === 'NotAccepted'
        ? appError('cannot-sign.smart-wallet', { cause })
        : cause;
    });
  });
  noteParent(guest, parent, parent);
}
