// Calls for a multisig, and the file that Safe's Transaction Builder imports.
import { timelockAbi, type Blokaz } from '@blokaz/sdk';
import { encodeFunctionData, zeroHash, type Address, type Hex } from 'viem';
import { download } from '../../../platform/sharing/download.ts';
import type { Call, Queued } from '../useProposals.ts';

export function scheduling(
  timelock: { address: Address; delay: number },
  { to, data }: Call,
  salt: Hex,
): Call {
  const args = [to, 0n, data, zeroHash, salt, BigInt(timelock.delay)] as const;
  return {
    to: timelock.address,
    data: encodeFunctionData({ abi: timelockAbi, functionName: 'schedule', args }),
  };
}

export function cancelling(timelock: Address, { id }: Queued): Call {
  const data = encodeFunctionData({ abi: timelockAbi, functionName: 'cancel', args: [id] });
  return { to: timelock, data };
}

export function downloadForSafe({ client }: Blokaz, name: string, calls: Call[]): void {
  const batch = {
    version: '1.0',
    chainId: String(client.chain!.id),
    createdAt: Date.now(),
    meta: { name: `Blokaz: ${name}` },
    transactions: calls.map((call) => ({ ...call, value: '0' })),
  };
  const file = new Blob([JSON.stringify(batch, null, 2)], { type: 'application/json' });
  download(file, 'blokaz-safe.json');
}
