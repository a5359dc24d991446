import {
  explainError,
  FUEL_MARGIN,
  quoteFuel,
  type BlokazError,
  type Blokaz,
  type FuelNeed,
  type FuelOrder,
} from '@blokaz/sdk';
import { formatEther, type Address } from 'viem';
import { getBalance, getGasPrice } from 'viem/actions';
import { useRead } from '../reading/useRead.ts';
import { canSign } from '../sending/payer.ts';
import { useSponsor } from '../sending/useSponsor.ts';
import { useSession } from '../wallets/player.ts';

/** What the wallet itself spends to enter, and to send its key the CELO. */
const ENTERING_GAS = 500_000n;
/** A price is asked for again this often. */
export const QUOTE_MS = 15_000;

/** The two ways to give a play key its CELO. */
export interface Fuelling {
  /** Buying it in the contest's token, unless there is a `problem`. */
  order?: FuelOrder;
  problem?: BlokazError;
  /** The order would be sent by the sponsor. */
  isRelayed: boolean;
  /** The wei to send it from the wallet, if that holds enough. */
  own?: bigint;
}

/** Such as "0.42 CELO". */
export function formatCelo(wei: bigint): string {
  const options = { maximumSignificantDigits: 2, roundingMode: 'ceil' } as const;
  return `${Number(formatEther(wei)).toLocaleString('en', options)} CELO`;
}

/** A contract's refusal is an answer. Anything else is tried again, as any read is. */
export function asProblem(cause: unknown): { problem: BlokazError } {
  const problem = explainError(cause);
  if (!/^[A-Z]/.test(problem.code)) throw problem;
  return { problem };
}

async function findOwn(
  { client }: Blokaz,
  address: Address,
  gas: bigint,
): Promise<bigint | undefined> {
  const [balance, price] = await Promise.all([
    getBalance(client, { address }),
    getGasPrice(client),
  ]);
  const value = gas * price * FUEL_MARGIN;
  return balance >= value + ENTERING_GAS * price ? value : undefined;
}

/** It is missing while it is being read, and for a guest, who never holds money. */
export function useFuelling(need: FuelNeed, isWanted: boolean): Fuelling | undefined {
  const { player } = useSession();
  const hasWallet = isWanted && player !== undefined && player.kind !== 'guest';
  const { relayers, pays, isLoading } = useSponsor({ repays: true }, hasWallet);
  const sponsor = relayers?.sponsor;
  const { data } = useRead(
    ['fuelling', player?.address, player?.kind, need, sponsor, pays],
    async (blokaz): Promise<Fuelling> => {
      // MiniPay signs nothing, and shows no CELO.
      const isMiniPay = player!.kind === 'minipay';
      const isRelayed = pays && !isMiniPay && (await canSign(blokaz, player!.address));
      const [bought, own] = await Promise.all([
        quoteFuel(blokaz, { ...need, sponsor, isRelayed }).then((order) => ({ order }), asProblem),
        isMiniPay ? undefined : findOwn(blokaz, player!.address, need.gas),
      ]);
      return { ...bought, isRelayed, own };
    },
    { enabled: hasWallet && !isLoading, refetchInterval: QUOTE_MS },
  );
  return hasWallet ? data : undefined;
}
