import { injectedProvider } from '../../platform/site.ts';
import { tIn } from '../../platform/words.ts';

/** What a sentence calls the chain. MiniPay's players hold no CELO, and could take its name for that coin. */
export function chainName(): string {
  if (injectedProvider()?.isMiniPay)
    return tIn('stands where the name Celo would, as in “on Celo”', 'the chain');
  // Not translated: it is a name.
  return 'Celo';
}
