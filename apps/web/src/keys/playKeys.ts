import { BlokazError, canPlayFor, getChainTime, sweepPlayKey } from '@blokaz/sdk';
import type { PlayKeyGrant, Wallet } from '@blokaz/sdk';
import { useMemo } from 'react';
import { createClient, formatEther, type Address, type Hex } from 'viem';
import { estimateFeesPerGas } from 'viem/actions';
import { IS_MINIPAY } from '../site.ts';
import { playKeys, savePlayKey, type PlayKey } from '../stores/playKeys.ts';
import { useSaved } from '../stores/useSaved.ts';
import { toast } from '../stores/toasts.ts';
import { blokaz, chain, transport } from '../network/network.ts';
import { useRead } from '../network/useRead.ts';

/** The contract allows 31 days. */
const LONGEST_LIFE = 30.9 * 86_400;

/** What a play key is wanted for. */
export interface KeyPurpose extends Pick<
  PlayKey,
  'player' | 'scope' | 'expiry' | 'label' | 'href'
> {
  /** All the gas that it should be able to pay for. */
  gas: bigint;
}

/** MiniPay's players hold no CELO to fund a key with, so they send moves from their own wallet. */
export const CAN_FUND_KEYS = !IS_MINIPAY;

/** At the highest price that a transaction would offer now, which is a fifth above the base fee. */
async function quotePlayKey(gas: bigint): Promise<bigint> {
  return gas * (await estimateFeesPerGas(blokaz.client)).maxFeePerGas;
}

function findKey(keys: PlayKey[], player: Address | undefined, scope: Hex): PlayKey | undefined {
  return keys.find(
    (key) => key.chainId === chain.id && key.player === player && key.scope === scope,
  );
}

async function walletOf({ privateKey }: PlayKey): Promise<Wallet> {
  const { privateKeyToAccount } = await import('./signer.ts');
  const { pollingInterval } = blokaz.client;
  return createClient({
    account: privateKeyToAccount(privateKey),
    chain,
    transport,
    pollingInterval,
  });
}

/** Makes this device's key for a purpose, or finds it again, and saves it before anything can fund it. */
export async function grantPlayKey({ gas, ...purpose }: KeyPurpose): Promise<PlayKeyGrant> {
  const [{ generatePrivateKey, privateKeyToAccount }, value, now] = await Promise.all([
    import('./signer.ts'),
    quotePlayKey(gas),
    getChainTime(blokaz),
  ]);
  const privateKey =
    findKey(playKeys.get().keys, purpose.player, purpose.scope)?.privateKey ?? generatePrivateKey();
  const { address } = privateKeyToAccount(privateKey);
  const expiry = Math.min(purpose.expiry, Math.floor(now + LONGEST_LIFE));
  if (
    !savePlayKey({ ...purpose, expiry, privateKey, address, chainId: chain.id, isEmptied: false })
  ) {
    throw new BlokazError(
      'cannot-save',
      'This browser cannot save a play key, so none was funded. Allow site storage, or confirm each move in your wallet.',
    );
  }
  return { key: address, scope: purpose.scope, expiry, value };
}

/** Sends a key's leftover gas back to its player. */
export async function returnGas(key: PlayKey): Promise<void> {
  await sweepPlayKey(blokaz, await walletOf(key), { to: key.player });
  savePlayKey({ ...key, isEmptied: true });
}

/** Sends the gas back once the key has no more to do. */
export function useGasReturn(key: PlayKey | undefined, isSpent: boolean): void {
  useRead(
    ['return gas', key?.address],
    async () => {
      await returnGas(key!);
      toast('Your play key’s unused fees are back in your wallet');
      return null;
    },
    { enabled: isSpent && key?.isEmptied === false },
  );
}

interface PlayKeyState {
  /** This device's key, authorised or not. */
  key?: PlayKey;
  /** Present while the chain lets the key play. */
  wallet?: Wallet;
  isLoading: boolean;
}

export function usePlayKey(player: Address | undefined, scope: Hex): PlayKeyState {
  const key = findKey(useSaved(playKeys).keys, player, scope);
  const check = useRead(
    ['play key', key?.address, player, scope],
    async () =>
      key && (await canPlayFor(blokaz, { player: player!, key: key.address, scope }))
        ? walletOf(key)
        : null,
    // A key that was just made is not "loading": that would take down the offer that is authorising it.
    { refetchInterval: 15_000, placeholderData: (before) => (before === null ? null : undefined) },
  );
  // One wallet object for as long as the key is good, so that effects which use it do not restart.
  const address = check.data?.account.address;
  // eslint-disable-next-line react-hooks/exhaustive-deps
  const wallet = useMemo(() => check.data ?? undefined, [address]);
  return { key, wallet, isLoading: key !== undefined && check.isLoading };
}

/** What funding a key for this much gas costs now, such as "0.42 CELO". */
export function usePlayKeyCost(gas: bigint): string | undefined {
  const { data } = useRead(['play key cost', gas], () => quotePlayKey(gas));
  if (data === undefined) return undefined;
  const amount = Number(formatEther(data)).toLocaleString('en', {
    maximumSignificantDigits: 2,
    roundingMode: 'ceil',
  });
  return `${amount} ${chain.nativeCurrency.symbol}`;
}
