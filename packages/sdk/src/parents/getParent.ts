import { zeroAddress, type Address } from 'viem';
import { readContract } from 'viem/actions';
import { gameContract, type Blokaz, type Page } from '../blokaz.ts';
import { parentsAbi } from '../generated/supportAbis.ts';
import { fillPage } from '../paging.ts';

export async function parentsContract(
  blokaz: Blokaz,
): Promise<{ address: Address; abi: typeof parentsAbi }> {
  const address = await readContract(blokaz.client, {
    ...gameContract(blokaz),
    functionName: 'parents',
  });
  return { address, abi: parentsAbi };
}

/** The wallet that gets this account's prizes and refunds, or `null` if it keeps its own. */
export async function getParent(blokaz: Blokaz, guest: Address): Promise<Address | null> {
  const parent = await readContract(blokaz.client, {
    ...(await parentsContract(blokaz)),
    functionName: 'parentOf',
    args: [guest],
  });
  return parent === zeroAddress ? null : parent;
}

export async function listGuests(
  blokaz: Blokaz,
  { parent, cursor = 0n }: { parent: Address; cursor?: bigint },
): Promise<Page<Address>> {
  const contract = await parentsContract(blokaz);
  return fillPage(cursor, async (from, limit) => {
    const [items, next] = await readContract(blokaz.client, {
      ...contract,
      functionName: 'getGuests',
      args: [parent, from, limit],
    });
    return { items: [...items], next };
  });
}
