// Reads the state of the `Fuel` contract, and finds its problems.
import * as api from '@blokaz/api';
import { explainError, fuelAbi } from '@blokaz/sdk';
import { erc20Abi, formatEther, formatUnits, parseEther, type Address } from 'viem';
import { readContract } from 'viem/actions';
import type { Deployment } from '../../deployment.ts';
import type { Ledger } from './ledgers.ts';

type Fuel = api.AnswerOf<typeof api.getStatus>['fuel'];

/** What one CELO sells for in a token, or null if there is no rate. */
export function readPrice(
  { client, fuel }: Deployment,
  token: Address,
  blockNumber?: bigint,
): Promise<bigint | null> {
  const args = [token, parseEther('1')] as const;
  return readContract(client, {
    address: fuel,
    abi: fuelAbi,
    blockNumber,
    functionName: 'priceOf',
    args,
  }).catch((error) => (explainError(error).code === 'NoRate' ? null : Promise.reject(error)));
}

export async function readFuel(
  chain: Deployment,
  blockNumber: bigint,
  ledgers: Ledger[],
): Promise<Fuel> {
  const { client, fuel } = chain;
  const contract = { address: fuel, abi: fuelAbi, blockNumber };
  // A token counts as allowed if either ledger allows it. Allowed entries are sorted last, so that they win in the
  // map.
  const listed = ledgers
    .flatMap(({ tokens }) => tokens)
    .sort((a, b) => Number(a.isAllowed) - Number(b.isAllowed));
  const purses = [...new Map(listed.map((token) => [token.address, token])).values()].map(
    async ({ address: token, symbol, decimals, isAllowed }) => {
      const [price, held, owed] = await Promise.all([
        readPrice(chain, token, blockNumber),
        readContract(client, {
          address: token,
          abi: erc20Abi,
          functionName: 'balanceOf',
          args: [fuel],
          blockNumber,
        }),
        readContract(client, { ...contract, functionName: 'owed', args: [token] }),
      ]);
      return { address: token, symbol, decimals, isAllowed, price, held, owed };
    },
  );
  const [stock, available, { day }, tokens] = await Promise.all([
    readContract(client, { ...contract, functionName: 'stock' }),
    readContract(client, { ...contract, functionName: 'available' }),
    readContract(client, { ...contract, functionName: 'caps' }),
    Promise.all(purses),
  ]);
  return { address: fuel, stock, available, dayCap: day, tokens };
}

/** The stock counts as low once it is under half of a day's cap, which leaves time to send more. */
export function findFuelProblems(fuel: Fuel): { key: string; text: string }[] {
  const { stock, available, dayCap, tokens } = fuel;
  const celo = (wei: bigint): string => `${Math.floor(Number(formatEther(wei)))} CELO`;
  const texts = {
    'fuel-low':
      stock * 2n < dayCap &&
      `Fuel has ${celo(stock)} to sell. With none, players who hold no CELO cannot pay to enter. Send CELO to ${fuel.address}.`,
    'fuel-cap':
      available < stock &&
      available * 5n < dayCap &&
      `Fuel can sell only ${celo(available)} more today, of a cap of ${celo(dayCap)}. Check that its rate is right.`,
    ...Object.fromEntries(
      tokens.flatMap(({ address: token, symbol, decimals, isAllowed, price, held, owed }) => [
        [
          `fuel-no-rate:${token}`,
          isAllowed &&
            price === null &&
            `Fuel has no rate for ${symbol}, so it sells none for that token.`,
        ],
        [
          `fuel-short:${token}`,
          held < owed &&
            `Fuel holds ${formatUnits(owed - held, decimals)} ${symbol} less than it owes.`,
        ],
      ]),
    ),
  };
  return Object.entries(texts).flatMap(([key, text]) =>
    text ? [{ key, text: String(text) }] : [],
  );
}
