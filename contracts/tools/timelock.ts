import { timelockAbi as abi } from '@blokaz/sdk';
import {
  BaseError,
  ContractFunctionRevertedError,
  ContractFunctionZeroDataError,
  encodeFunctionData,
  ExecutionRevertedError,
  keccak256,
  toHex,
  zeroHash,
  type Address,
  type Hex,
} from 'viem';
import { broadcast } from './broadcast.ts';
import { clientOf, type Job } from './job.ts';
import { ownerOf, type Switch } from './pending.ts';

/** OpenZeppelin's `OperationState`. A cancelled operation is unscheduled again. */
const STATES = ['unscheduled', 'waiting', 'ready', 'done'] as const;
const ROLES = { schedule: 'PROPOSER_ROLE', execute: 'EXECUTOR_ROLE' };
/** How a call fails when the contract has no such function, as opposed to when the RPC is down. */
const REFUSALS = [
  ContractFunctionRevertedError,
  ContractFunctionZeroDataError,
  ExecutionRevertedError,
];

/** An upgrade of both proxies, as one operation of their timelock. */
export interface Batch {
  timelock: Address;
  /** In seconds. */
  delay: number;
  state: (typeof STATES)[number];
  /** Once it is scheduled. */
  readyAt: Date;
  /** The data of each call to the timelock. */
  calls: Record<'schedule' | 'execute' | 'cancel', Hex>;
}

async function readMinDelay(job: Job, address: Address): Promise<bigint | undefined> {
  try {
    return await clientOf(job).readContract({ address, abi, functionName: 'getMinDelay' });
  } catch (error) {
    const isRefusal = (cause: unknown): boolean => REFUSALS.some((kind) => cause instanceof kind);
    if (error instanceof BaseError && error.walk(isRefusal)) return undefined;
    throw error;
  }
}

/** Undefined unless one timelock owns all these proxies. */
export async function readBatch(job: Job, switches: Switch[]): Promise<Batch | undefined> {
  const owners = await Promise.all(switches.map(({ proxy }) => ownerOf(job, proxy)));
  const address = owners[0]!;
  const delay = new Set(owners).size === 1 ? await readMinDelay(job, address) : undefined;
  if (delay === undefined) return undefined;

  // It needs no salt: each upgrade names implementations that no other does.
  const args = [
    switches.map(({ proxy }) => proxy),
    switches.map(() => 0n),
    switches.map(({ data }) => data),
    zeroHash,
    zeroHash,
  ] as const;
  const { readContract } = clientOf(job);
  const id = await readContract({ address, abi, functionName: 'hashOperationBatch', args });
  const state = await readContract({ address, abi, functionName: 'getOperationState', args: [id] });
  const readyAt = await readContract({ address, abi, functionName: 'getTimestamp', args: [id] });
  return {
    timelock: address,
    delay: Number(delay),
    state: STATES[state]!,
    readyAt: new Date(Number(readyAt) * 1000),
    calls: {
      schedule: encodeFunctionData({ abi, functionName: 'scheduleBatch', args: [...args, delay] }),
      execute: encodeFunctionData({ abi, functionName: 'executeBatch', args }),
      cancel: encodeFunctionData({ abi, functionName: 'cancel', args: [id] }),
    },
  };
}

/** Does nothing if the sender lacks the role for it. */
export function sendToTimelock(job: Job, batch: Batch, step: keyof typeof ROLES): Promise<void> {
  const args = [batch.timelock, batch.calls[step], keccak256(toHex(ROLES[step]))];
  return broadcast(job, 'Send', ['inRole(address,bytes,bytes32)', ...args]);
}
