import { injectedProvider } from '../../platform/site.ts';

/** What a sentence calls the chain. MiniPay's players hold no CELO, and could take its name for that coin. */
export function chainName(): string {
  return injectedProvider()?.isMiniPay ? 'the chain' : 'Celo';
}
