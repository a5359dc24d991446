import type { BrowserContext, Page } from '@playwright/test';
import type { Address } from 'viem';
import { QuirkyWallet } from '../../packages/sdk/test/wallet.ts';

export class TestWallet extends QuirkyWallet {
  /** Its owner has been asked their age before. */
  isKnownAdult = true;
  paysOwnFees?: boolean;

  /** Its owner picks another account in it, or with none disconnects the site. */
  async switchTo(page: Page, address?: Address) {
    if (address) this.address = address;
    await page.evaluate(`tellAccounts(${JSON.stringify(address ? [address] : [])})`);
  }

  /** Announces itself by EIP-6963, or, as MiniPay, sits at `window.ethereum`, at once or `'late'`. */
  async install(context: BrowserContext, isMiniPay: boolean | 'late' = false) {
    this.canSign = !isMiniPay;
    await context.exposeFunction('askWallet', (call) =>
      this.request(call).then(
        (result) => ({ result }),
        ({ code, message }) => ({ error: { code, message } }),
      ),
    );
    await context.addInitScript(`{
      const listeners = {};
      try {
        if (${this.isKnownAdult}) localStorage['blokaz:age'] = '{"version":1,"isAdult":true}';
        if (${this.paysOwnFees}) localStorage['blokaz:fees'] = '{"version":1,"paysOwn":true}';
      } catch {}
      const provider = {
        isMiniPay: ${Boolean(isMiniPay)},
        on: (name, listener) => (listeners[name] ??= new Set()).add(listener),
        removeListener: (name, listener) => listeners[name]?.delete(listener),
        async request(call) {
          const { result, error } = await askWallet(call);
          if (error) throw Object.assign(new Error(error.message), error);
          if (call.method === 'wallet_switchEthereumChain') listeners.chainChanged?.forEach((listener) => listener(call.params[0].chainId));
          return result;
        },
      };
      window.tellAccounts = (accounts) => listeners.accountsChanged?.forEach((listener) => listener(accounts));
      const info = { uuid: '8f1c1c3e-0000-4000-8000-000000000001', name: 'Test Wallet', rdns: 'test.wallet', icon: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>' };
      const announce = () => dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail: { info, provider } }));
      if (${isMiniPay === 'late'}) setTimeout(() => (window.ethereum = provider), 2000);
      else if (provider.isMiniPay) window.ethereum = provider;
      else addEventListener('eip6963:requestProvider', announce);
    }`);
  }
}
