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
import { formatDecimal, withSymbol } from '../../platform/money.ts';
import { useRead } from '../reading/useRead.ts';
import { canSign } from '../sending/payer.ts';
import { useSponsor } from '../sending/useSponsor.ts';
import { useSession } from '../wallets/player.ts';

/** The gas that the wallet itself spends to enter a contest and to send CELO to its key. */
const ENTERING_GAS = 500_000n;
/** How often the price of fuel is refetched. */
export const QUOTE_MS = 15_000;

/** The two ways to give a play key its CELO. */
export interface Fuelling {
  /** An order that buys fuel in the contest's token. If none can be quoted, `problem` says why. */
  order?: FuelOrder;
  problem?: BlokazError;
  /** The order would be sent by the sponsor. */
  isRelayed: boolean;
  /** The wei to send from the wallet to the key. Undefined if the wallet holds too little. */
  own?: bigint;
}

/** Rounds up to two significant digits, such as "0.42 CELO". */
export function formatCelo(wei: bigint): string {
  const step = 10n ** BigInt(Math.max(String(wei).length - 2, 0));
  return withSymbol(formatDecimal(formatEther(((wei + step - 1n) / step) * step)), 'CELO');
}

/** Returns a contract's revert, whose code is capitalised, as a result. Any other error is thrown, to be retried. */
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

/** Undefined while it loads, and for a guest, who never holds money. */
export function useFuelling(need: FuelNeed, isWanted: boolean): Fuelling | undefined {
  const { player } = useSession();
  const hasWallet = isWanted && player !== undefined && player.kind !== 'guest';
  const { relayers, pays, isLoading } = useSponsor({ repays: true }, hasWallet);
  const sponsor = relayers?.sponsor;
  const { data } = useRead(
    ['fuelling', player?.address, player?.kind, need, sponsor, pays],
    async (blokaz): Promise<Fuelling> => {
      // MiniPay cannot sign messages and does not show CELO, so neither relaying nor its own CELO is offered.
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
