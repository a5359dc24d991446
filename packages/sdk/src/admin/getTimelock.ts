import {
  BaseError,
  ContractFunctionRevertedError,
  ContractFunctionZeroDataError,
  type Address,
} from 'viem';
import { readContract } from 'viem/actions';
import type { Blokaz } from '../blokaz.ts';
import { timelockAbi } from '../generated/adminAbis.ts';
import { getRoles } from './getRoles.ts';

const isNoSuchFunction = (cause: unknown): boolean =>
  cause instanceof ContractFunctionRevertedError || cause instanceof ContractFunctionZeroDataError;

/** The timelock that owns `BlokzGame`, with its delay in seconds, or `null` if the owner is not a timelock. */
export async function getTimelock(
  blokaz: Blokaz,
): Promise<{ address: Address; delay: number } | null> {
  const { owner: address } = await getRoles(blokaz, 'BlokzGame');
  return readContract(blokaz.client, {
    address,
    abi: timelockAbi,
    functionName: 'getMinDelay',
  }).then(
    (delay) => ({ address, delay: Number(delay) }),
    (error: BaseError) => (error.walk(isNoSuchFunction) ? null : Promise.reject(error)),
  );
}
