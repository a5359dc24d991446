// Decides who pays a network fee: the seat's own fuel, or else the sponsor if it agrees, or else whoever signs.
import * as sdk from '@blokaz/sdk';
import { withTimeout, type Address } from 'viem';
import { getCode } from 'viem/actions';
import { appError } from '../appError.ts';
import { wantsSignIn } from '../reading/connection.ts';
import { isGuest } from '../wallets/guests.ts';
import { paysOwnFees } from './ownFees.ts';

/** A play key with enough CELO for this much gas pays its own fees. */
const KEY_GAS = 300_000n;
const SIGN_IN_MS = 10_000;
/** Code with this prefix is an EIP-7702 delegation. Unlike a smart wallet, such an account still has its own key. */
const DELEGATED = '0xef0100';

/** What an errand is for, which decides the part of the sponsor's budget that pays for it. */
export interface Business {
  entry?: sdk.Entry;
  /** The errand collects money or settles a contest, so it is charged to the sponsor's upkeep budget. */
  isUpkeep?: true;
  /** The errand buys fuel, and that payment also repays the sponsor's fee. */
  repays?: true;
}

/** Sends the actions of one errand. */
export interface Payer {
  /** Asks whether the sponsor will pay, and resolves to its refusal if it will not. The first answer is cached. */
  ask(player: Address, business?: Business): Promise<sdk.BlokazError | undefined>;
  /**
   * Runs an action that `wallet` signs, and chooses who sends it.
   *
   * - A player's wallet: the seat's key relays the call if it has fuel, and otherwise the sponsor does. If the sponsor
   *   refuses, the wallet sends a transaction itself.
   * - A play key that holds CELO sends the transaction itself.
   * - Any other key, or a guest, needs the sponsor. A refusal that `ask` has already received is thrown. After a later
   *   refusal, the signed call is retried until it expires.
   */
  send<Result>(
    wallet: sdk.Wallet,
    act: (options: sdk.SendOptions) => Promise<Result>,
  ): Promise<Result>;
}

/** Whether this is a guest or a play key, which signs with no prompt. */
export const isSilent = (wallet: sdk.Wallet): boolean => wallet.account.type === 'local';

/** Whether this site has a sponsor, and the player has not chosen to do without it. */
export const usesSponsor = ({ server }: sdk.Blokaz, account: Address): boolean =>
  server !== undefined && !paysOwnFees(account);

/** Has a key send a signed call to the forwarder. It gets no outbox, since the call already has a saved order. */
const forward = (blokaz: sdk.Blokaz, key: sdk.Wallet, signed: sdk.SignedCall): Promise<sdk.Sent> =>
  sdk.forwardCall({ ...blokaz, outbox: undefined }, key, { signed });

/**
 * Relays a signed call through the sponsor. If the sponsor refuses and the signing key has CELO by
 * now, the key sends the call itself.
 */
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

/** False for a smart wallet, whose signatures the forwarder does not accept. */
export async function canSign({ client }: sdk.Blokaz, address: Address): Promise<boolean> {
  const code = await getCode(client, { address });
  return !code || code.startsWith(DELEGATED);
}

/**
 * A relay through this device's fuelled key for the contest or claim, if it has one. If the key fails to send the call,
 * such as for lack of CELO, the call goes to the sponsor.
 */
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

/** @param onOwnFee Called with the reason when the player's wallet must pay a fee that they might not expect. */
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
        // A server that did not answer has refused nothing, so a second try goes ahead.
        if (refusal?.code === 'server-down') asking = undefined;
        if (refusal) throw refusal;
        return act(relayed);
      }

      // MiniPay cannot sign a call for relaying. It sends its own transactions, and pays their fees in a stablecoin.
      if (wallet.key === 'minipay') return act(options);
      let reason = await ask(address);
      // If the call repays the sponsor and the sponsor agrees, the sponsor sends it. Otherwise prefer a fuelled key.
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
