// Calls for a multisig, and the file that Safe's Transaction Builder imports.
import { timelockAbi, type Blokaz } from '@blokaz/sdk';
import { encodeFunctionData, keccak256, toHex, zeroHash, type Address, type Hex } from 'viem';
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

/** The text that Safe hashes: an object is the list of its sorted keys, followed by its values in that order. */
function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  const values = entries.map((entry) => `${spell(entry[1])},`).join('');
  return `{${JSON.stringify(entries.map(([key]) => key))}${values}}`;
}

/** Safe warns that a file may have been altered unless it has this checksum, which leaves out the batch's name. */
export const checksumOf = (batch: { meta: object }): Hex =>
  keccak256(toHex(spell({ ...batch, meta: { ...batch.meta, name: null } })));

export function downloadForSafe({ client }: Blokaz, name: string, calls: Call[]): void {
  const batch = {
    version: '1.0',
    chainId: String(client.chain!.id),
    createdAt: Date.now(),
    meta: { name: `Blokaz: ${name}` },
    transactions: calls.map(({ to, data }) => ({ to, data, value: '0' })),
  };
  const meta = { ...batch.meta, checksum: checksumOf(batch) };
  const file = new Blob([JSON.stringify({ ...batch, meta }, null, 2)], {
    type: 'application/json',
  });
  download(file, 'blokaz-safe.json');
}
