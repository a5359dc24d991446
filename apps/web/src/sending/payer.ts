// Who pays a network fee: the sponsor where it will, and otherwise whoever signs.
import * as sdk from '@blokaz/sdk';
import { withTimeout, type Address } from 'viem';
import { getCode } from 'viem/actions';
import { wantsSignIn } from '../network/connection.ts';
import { paysOwnFees } from '../stores/fees.ts';
import { isGuest } from '../stores/guests.ts';

/** A key that holds CELO for this much gas pays for itself. */
const KEY_GAS = 300_000n;
const SIGN_IN_MS = 10_000;
/** An account with this code has a key of its own, unlike a smart wallet (EIP-7702). */
const DELEGATED = '0xef0100';

const NO_RESERVE =
  'The sponsor can no longer set this contest’s network fees aside, so nothing was sent. Read the terms again before you enter.';

/** What an errand is for, which decides the part of the sponsor's budget that pays for it. */
export interface Business {
  entry?: sdk.Entry;
  /** It collects money. */
  isUpkeep?: true;
  /** The player has been told that nothing is set aside for this entry. */
  mayGoUnreserved?: boolean;
}

/** Sends the actions of one errand. */
export interface Payer {
  /** Why the sponsor will not pay for this now, if it will not. It is asked once. */
  ask(player: Address, business?: Business): Promise<sdk.BlokazError | undefined>;
  /**
   * Runs an action of this wallet's. A wallet that the sponsor has refused sends it itself, and so
   * does a key that holds CELO. For any other key or guest, a refusal that `ask` has heard is thrown,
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

/** Gets a signed call to the sponsor. If that refuses, a key that has been given CELO since sends it. */
export function relayFor(
  blokaz: sdk.Blokaz,
  signer?: sdk.Wallet,
  { mayGoUnreserved }: Business = {},
): sdk.SendOptions['relay'] {
  return (signed) =>
    sdk
      .relayToSponsor(blokaz, { mayGoUnreserved })(signed)
      .catch(async (refusal) => {
        const canPay =
          signer &&
          isSilent(signer) &&
          (await sdk.canPayFees(blokaz, signed.from, KEY_GAS).catch(() => false));
        if (!canPay) throw refusal;
        // The signed call's own order is the one that is kept.
        return sdk.forwardCall({ ...blokaz, outbox: undefined }, signer, { signed });
      });
}

async function askSponsor(
  blokaz: sdk.Blokaz,
  player: Address,
  { mayGoUnreserved, ...question }: Business,
): Promise<sdk.BlokazError | undefined> {
  if (paysOwnFees(player)) return new sdk.BlokazError('own-fees', '');
  const { carries, refusal } = await sdk.getSponsorTerms(blokaz, { player, ...question });
  if (!carries && mayGoUnreserved === false) throw new sdk.BlokazError('no-reserve', NO_RESERVE);
  if (refusal?.code !== 'quota' || wantsSignIn.getState()) return refusal;
  wantsSignIn.setState(true, true);
  const { getToken } = blokaz.server!;
  if (getToken) await withTimeout(getToken, { timeout: SIGN_IN_MS }).catch(console.warn);
  return askSponsor(blokaz, player, { mayGoUnreserved, ...question });
}

async function whyNotSigner(
  { client }: sdk.Blokaz,
  { account: { address } }: sdk.Wallet,
): Promise<sdk.BlokazError | undefined> {
  const code = await getCode(client, { address });
  if (code && !code.startsWith(DELEGATED))
    return new sdk.BlokazError('cannot-sign', 'A smart wallet cannot use the sponsor for this.');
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
      const relayed = { ...options, relay: relayFor(blokaz, wallet, asked) };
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
      let reason = (await ask(address)) ?? (await whyNotSigner(blokaz, wallet));
      try {
        if (!reason) return await act(relayed);
      } catch (cause) {
        reason = sdk.explainError(cause);
        if (reason.code !== 'cannot-sign' && reason.code !== 'no-permit') throw reason;
      }
      if (reason.message) onOwnFee(reason);
      return act(options);
    },
  };
}
