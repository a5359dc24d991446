// The two contracts that hold money, as they stand at one block.
import * as api from '@blokaz/api';
import * as sdk from '@blokaz/sdk';
import { erc20Abi, type Address } from 'viem';
import { getBlock, readContract } from 'viem/actions';
import { isLocal } from '../../deployment.ts';

const LEDGERS = ['BlokzGame', 'BlokzDuel'] as const;

export type Purse = Ledger['tokens'][number];
export type Ledger = api.AnswerOf<typeof api.getStatus>['ledgers'][number];
export type FindOwed = (ledger: sdk.LedgerName, token: Address) => bigint | null;

/** How much more of a token a ledger holds than it owes, or null if what players are owed is unknown. */
export const surplusOf = ({ held, revenue, weeklyPool, owedToPlayers }: Purse): bigint | null =>
  owedToPlayers === null ? null : held - owedToPlayers - revenue - weeklyPool;

async function readLedger(
  chain: sdk.Blokaz,
  name: sdk.LedgerName,
  findOwed: FindOwed,
): Promise<Ledger> {
  const { client, addresses } = chain;
  const contract = { address: addresses[name], abi: sdk.gameAbi };
  const [roles, isPaused, implementation, listed] = await Promise.all([
    sdk.getRoles(chain, name),
    sdk.isPaused(chain, name),
    sdk.getImplementation(chain, contract.address),
    sdk.getTokens(chain, name),
  ]);
  const tokens = listed.map(async (token) => {
    const args = [token.address] as const;
    const [held, revenue, weeklyPool] = await Promise.all([
      readContract(client, {
        address: token.address,
        abi: erc20Abi,
        functionName: 'balanceOf',
        args: [contract.address],
      }),
      readContract(client, { ...contract, functionName: 'protocolRevenue', args }),
      readContract(client, { ...contract, functionName: 'weeklyRewardPool', args }),
    ]);
    return { ...token, held, revenue, weeklyPool, owedToPlayers: findOwed(name, token.address) };
  });
  return { name, ...roles, implementation, isPaused, tokens: await Promise.all(tokens) };
}

/** @param findOwed What is owed to players at that same block. */
export function readLedgers(
  chain: sdk.Blokaz,
  block: bigint,
  findOwed: FindOwed,
): Promise<Ledger[]> {
  return Promise.all(LEDGERS.map((name) => readLedger(sdk.atBlock(chain, block), name, findOwed)));
}

/** The newest block, and its age in seconds. On a local chain the age is 0. */
export async function readHead({ client }: sdk.Blokaz): Promise<{ number: bigint; age: number }> {
  const { number, timestamp } = await getBlock(client);
  return { number, age: isLocal(client) ? 0 : Math.round(Date.now() / 1000 - Number(timestamp)) };
}
