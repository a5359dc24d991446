import { isAddressEqual, zeroAddress, type Hex } from 'viem';
import type { Blokaz } from '../blokaz.ts';
import { explainError } from '../errors.ts';
import { blocksToMs } from '../lag.ts';
import { noteWrite } from '../lastWrite.ts';
import { postSigned } from '../server/relayToSponsor.ts';
import { getParent } from './getParent.ts';
import type { Parenting } from './signParent.ts';

/** These errors may only mean a lost response, so they are thrown only after several in a row. */
const DOUBTFUL = ['server-down', 'chain-down', 'busy', 'offline'];
const MOST_DOUBTS = 5;

/**
 * Like `setParent`, but the sponsor pays the fee. It needs no saved order, since the two signatures
 * can be used only once. It repeats the request every block until the chain shows the link, which is
 * also how it learns of a failure.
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
