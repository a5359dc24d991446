import { isAddressEqual, zeroAddress, type Hex } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { postSigned } from '../server/relayToSponsor.ts';
import { getParent } from './getParent.ts';
import type { Parenting } from './signParent.ts';

/**
 * `setParent`, at the sponsor's cost. It needs no order, since the two signatures can be used only
 * once. It asks again each block, which is how it learns of a failure, until the chain shows the link.
 */
export async function relayParent(
  blokaz: Blokaz,
  { signal, ...link }: Parenting & { naming: Hex; acceptance: Hex; signal?: AbortSignal },
): Promise<void> {
  try {
    while (!isAddressEqual((await getParent(blokaz, link.guest)) ?? zeroAddress, link.parent)) {
      signal?.throwIfAborted();
      await postSigned(blokaz, { link });
      await new Promise((resolve) => setTimeout(resolve, blokaz.client.chain?.blockTime ?? 1000));
    }
  } catch (cause) {
    throw explainError(cause);
  }
}
