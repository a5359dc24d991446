import type { BrowserContext } from '@playwright/test';
import { toHex, type Address } from 'viem';
import { waitForTransactionReceipt } from 'viem/actions';
import type { World } from '../../packages/sdk/test/world.ts';

const fail = (code: number, message: string) => Promise.reject({ code, message });

/** A browser wallet with the quirks of real ones. It answers no reads. */
export class TestWallet {
  chainId = 31_337;
  /** `errs` sends the whole batch and then reports an error. `stops` sends only its first call. */
  batching: 'missing' | 'works' | 'errs' | 'stops' = 'missing';
  /** What the player does at a prompt. `vanish` sends it, and the page never hears. */
  answer: 'confirm' | 'refuse' | 'vanish' = 'confirm';
  delayMs = 0;
  /** Every request that would have shown the player a prompt. */
  readonly prompts: string[] = [];
  readonly #world: World;
  readonly address: Address;
  #isConnected = false;

  constructor(world: World, address: Address) {
    this.#world = world;
    this.address = address;
  }

  async #send({ to, data, value, gas }) {
    if (this.chainId !== 31_337) return fail(-32_000, 'Sent on the wrong chain');
    return this.#world.client.request({
      method: 'eth_sendTransaction',
      params: [{ from: this.address, to, data, value, gas }],
    } as never);
  }

  async #prompt(method: string, act: () => Promise<unknown>) {
    this.prompts.push(method);
    if (this.answer === 'refuse') return fail(4001, 'User rejected the request.');
    const result = await act();
    return this.answer === 'vanish' ? new Promise(() => undefined) : result;
  }

  async #batch(calls) {
    for (const call of this.batching === 'stops' ? calls.slice(0, 1) : calls) {
      await waitForTransactionReceipt(this.#world.client, { hash: await this.#send(call) });
    }
    return this.batching === 'errs' ? fail(-32_603, 'Something went wrong') : { id: '0x01' };
  }

  async request({ method, params: [first] = [] }) {
    await new Promise((resolve) => setTimeout(resolve, this.delayMs));
    switch (method) {
      case 'eth_requestAccounts':
        this.#isConnected = true;
        return [this.address];
      case 'eth_accounts':
        return this.#isConnected ? [this.address] : [];
      case 'eth_chainId':
        return toHex(this.chainId);
      case 'wallet_switchEthereumChain':
        return this.#prompt(method, async () => void (this.chainId = Number(first.chainId)));
      case 'eth_sendTransaction':
        return this.#prompt(method, () => this.#send(first));
      case 'wallet_sendCalls':
        if (this.batching === 'missing') break;
        return this.#prompt(method, () => this.#batch(first.calls));
      case 'wallet_getCallsStatus':
        return { version: '2.0.0', atomic: false, status: this.batching === 'stops' ? 600 : 200 };
      case 'personal_sign':
      case 'eth_signTypedData_v4':
        this.prompts.push(method);
    }
    return fail(4200, `${method} is not supported`);
  }

  /** Announces itself by EIP-6963, or, as MiniPay, sits at `window.ethereum`. */
  async install(context: BrowserContext, isMiniPay = false) {
    await context.exposeFunction('askWallet', (call) =>
      this.request(call).then(
        (result) => ({ result }),
        ({ code, message }) => ({ error: { code, message } }),
      ),
    );
    await context.addInitScript(`{
      const listeners = {};
      const provider = {
        isMiniPay: ${isMiniPay},
        on: (name, listener) => (listeners[name] ??= new Set()).add(listener),
        removeListener: (name, listener) => listeners[name]?.delete(listener),
        async request(call) {
          const { result, error } = await askWallet(call);
          if (error) throw Object.assign(new Error(error.message), error);
          if (call.method === 'wallet_switchEthereumChain') listeners.chainChanged?.forEach((listener) => listener(call.params[0].chainId));
          return result;
        },
      };
      const info = { uuid: '8f1c1c3e-0000-4000-8000-000000000001', name: 'Test Wallet', rdns: 'test.wallet', icon: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>' };
      const announce = () => dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail: { info, provider } }));
      if (provider.isMiniPay) window.ethereum = provider;
      else addEventListener('eip6963:requestProvider', announce);
    }`);
  }
}
