// Who pays a network fee: a seat's own fuel, or the sponsor where it will, and otherwise whoever signs.
import * as sdk from '@blokaz/sdk';
import { withTimeout, type Address } from 'viem';
import { getCode } from 'viem/actions';
import { appError } from '../appError.ts';
import { wantsSignIn } from '../reading/connection.ts';
import { isGuest } from '../wallets/guests.ts';
import { paysOwnFees } from './ownFees.ts';

/** A key that holds CELO for this much gas pays for itself. */
const KEY_GAS = 300_000n;
const SIGN_IN_MS = 10_000;
/** An account with this code has a key of its own, unlike a smart wallet (EIP-7702). */
const DELEGATED = '0xef0100';

/** What an errand is for, which decides the part of the sponsor's budget that pays for it. */
export interface Business {
  entry?: sdk.Entry;
  /** It collects money. */
  isUpkeep?: true;
  /** It buys fuel, which repays the sponsor. */
  repays?: true;
}

/** Sends the actions of one errand. */
export interface Payer {
  /** Why the sponsor will not pay for this now, if it will not. It is asked once. */
  ask(player: Address, business?: Business): Promise<sdk.BlokazError | undefined>;
  /**
   * Runs an action of this wallet's. A wallet's call in a seat with fuel is brought by that seat's key. A
   * wallet that the sponsor has refused sends it itself, and so does a key that holds CELO.
   * For any other key or guest, a refusal that `ask` has heard is thrown,
   * and one that comes later is waited out.
   */
  send<Result>(
    wallet: sdk.Wallet,
    act: (options: sdk.SendOptions) => Promise<Result>,
  ): Promise<Result>;
}

/** A guest or a play key, which signs with no prompt. */
export const isSilent = (wallet: sdk.Wallet): boolean => wallet.account.type === 'local';

/** Whether this site has a sponsor, and the player has not chosen to do without it. */
export const usesSponsor = ({ server }: sdk.Blokaz, account: Address): boolean =>
  server !== undefined && !paysOwnFees(account);

/** The signed call's own order is the one that is kept. */
const forward = (blokaz: sdk.Blokaz, key: sdk.Wallet, signed: sdk.SignedCall): Promise<sdk.Sent> =>
  sdk.forwardCall({ ...blokaz, outbox: undefined }, key, { signed });

/** Gets a signed call to the sponsor. If that refuses, a key that has been given CELO since sends it. */
export function relayFor(blokaz: sdk.Blokaz, signer?: sdk.Wallet): sdk.SendOptions['relay'] {
  return (signed) =>
    sdk
      .relayToSponsor(blokaz)(signed)
      .catch(async (refusal) => {
        const canPay =
          signer &&
          isSilent(signer) &&
          (await sdk.canPayFees(blokaz, signed.from, KEY_GAS).catch(() => false));
        if (!canPay) throw refusal;
        return forward(blokaz, signer, signed);
      });
}

async function askSponsor(
  blokaz: sdk.Blokaz,
  player: Address,
  question: Business,
): Promise<sdk.BlokazError | undefined> {
  if (paysOwnFees(player)) return appError('own-fees');
  const { refusal } = await sdk.getSponsorTerms(blokaz, { player, ...question });
  if (refusal?.code !== 'quota' || wantsSignIn.getState()) return refusal;
  wantsSignIn.setState(true, true);
  const { getToken } = blokaz.server!;
  if (getToken) await withTimeout(getToken, { timeout: SIGN_IN_MS }).catch(console.warn);
  return askSponsor(blokaz, player, question);
}

/** A smart wallet's signature is not one that the forwarder takes. */
export async function canSign({ client }: sdk.Blokaz, address: Address): Promise<boolean> {
  const code = await getCode(client, { address });
  return !code || code.startsWith(DELEGATED);
}

/** Set if this device has a key whose fuel is for this. A call that takes more than it holds goes to the sponsor. */
async function relayByKey(
  blokaz: sdk.Blokaz,
  player: Address,
  { entry, isUpkeep }: Business,
): Promise<sdk.SendOptions['relay']> {
  if (!(entry || isUpkeep) || paysOwnFees(player)) return undefined;
  const { findCarrier } = await import('./fuelledKey.ts');
  const key = await findCarrier(blokaz, player, entry);
  return (
    key &&
    ((signed) => forward(blokaz, key, signed).catch(() => sdk.relayToSponsor(blokaz)(signed)))
  );
}

/** @param onOwnFee Told why, when the player's wallet is to pay a fee that it might not expect. */
export function createPayer(
  blokaz: sdk.Blokaz,
  options: sdk.SendOptions,
  onOwnFee: (reason: sdk.BlokazError) => void,
): Payer {
  let asking: ReturnType<Payer['ask']> | undefined;
  let asked: Business | undefined;
  const ask: Payer['ask'] = (player, business = {}) =>
    (asking ??= askSponsor(blokaz, player, (asked = business)));

  return {
    ask,
    async send(wallet, act) {
      const { address } = wallet.account;
      const relayed = { ...options, relay: relayFor(blokaz, wallet) };
      if (isSilent(wallet)) {
        if (!usesSponsor(blokaz, address)) return act(options);
        if (!isGuest(address) && (await sdk.canPayFees(blokaz, address, KEY_GAS)))
          return act(options);
        const refusal = await asking;
        if (refusal) throw refusal;
        return act(relayed);
      }

      // MiniPay signs nothing, and pays its fees in a stablecoin.
      if (wallet.key === 'minipay') return act(options);
      let reason = await ask(address);
      // An order that repays the sponsor is the sponsor's to send, if it will.
      const byKey =
        asked!.repays && !reason ? undefined : await relayByKey(blokaz, address, asked!);
      if (byKey || !reason)
        reason = (await canSign(blokaz, address))
          ? undefined
          : appError('cannot-sign.smart-wallet');
      try {
        if (!reason) return await act({ ...relayed, ...(byKey && { relay: byKey }) });
      } catch (cause) {
        reason = sdk.explainError(cause);
        if (reason.code !== 'cannot-sign' && reason.code !== 'no-permit') throw reason;
      }
      if (reason.code !== 'own-fees') onOwnFee(reason);
      return act(options);
    },
  };
}
