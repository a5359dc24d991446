import { isAddressEqual, zeroAddress, type Hex } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { blocksToMs } from '../lag.ts';
import { noteWrite } from '../lastWrite.ts';
import { postSigned } from '../server/relayToSponsor.ts';
import { getParent } from './getParent.ts';
import type { Parenting } from './signParent.ts';

/** These may only mean a lost reply, so they count once there have been several in a row. */
const DOUBTFUL = ['server-down', 'chain-down', 'busy', 'offline'];
const MOST_DOUBTS = 5;

/**
 * `setParent`, at the sponsor's cost. It needs no order, since the two signatures can be used only
 * once. It asks again each block, which is how it learns of a failure, until the chain shows the link.
 */
export async function relayParent(
  blokaz: Blokaz,
  { signal, ...link }: Parenting & { naming: Hex; acceptance: Hex; signal?: AbortSignal },
): Promise<void> {
  for (let doubts = 0; ;) {
    signal?.throwIfAborted();
    try {
      if (isAddressEqual((await getParent(blokaz, link.guest)) ?? zeroAddress, link.parent))
        return noteWrite(blokaz);
      await postSigned(blokaz, { link });
      doubts = 0;
    } catch (cause) {
      const error = explainError(cause);
      if (!DOUBTFUL.includes(error.code) || ++doubts > MOST_DOUBTS) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, blocksToMs(blokaz, 1)));
  }
}
