import { toHex, type Address } from 'viem';
import { waitForTransactionReceipt } from 'viem/actions';
import type { World } from './world.ts';

const fail = (code: number, message: string) => Promise.reject({ code, message });

/** A wallet with the quirks of real ones. It answers no reads. */
export class QuirkyWallet {
  chainId = 31_337;
  /** `errs` sends the whole batch and then reports an error. `stops` sends only its first call. */
  batching: 'missing' | 'works' | 'errs' | 'stops' = 'missing';
  /**
   * What happens at a prompt. `vanish` sends it, and the page never hears. `err` sends it, and reports
   * an error. `hold` leaves it open until `release`. `busy` has another request open already.
   */
  answer: 'confirm' | 'refuse' | 'vanish' | 'err' | 'hold' | 'busy' = 'confirm';
  delayMs = 0;
  /** MiniPay signs nothing. */
  canSign = true;
  /** Every request that would have shown the player a prompt. */
  readonly prompts: string[] = [];
  readonly #world: World;
  address: Address;
  readonly #held: ((answer: 'confirm' | 'refuse' | 'err') => void)[] = [];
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
    let { answer } = this;
    if (answer === 'hold') answer = await new Promise((resolve) => this.#held.push(resolve));
    if (answer === 'refuse') return fail(4001, 'User rejected the request.');
    if (answer === 'busy') return fail(-32_002, 'Already processing a request.');
    const result = await act();
    if (answer === 'err') return fail(-32_603, 'Internal JSON-RPC error.');
    return answer === 'vanish' ? new Promise(() => undefined) : result;
  }

  /** Answers the oldest prompt that is held open. */
  release(answer: 'confirm' | 'refuse' | 'err' = 'confirm') {
    this.#held.shift()!(answer);
  }

  async #batch(calls) {
    for (const call of this.batching === 'stops' ? calls.slice(0, 1) : calls) {
      await waitForTransactionReceipt(this.#world.client, { hash: await this.#send(call) });
    }
    return this.batching === 'errs' ? fail(-32_603, 'Something went wrong') : { id: '0x01' };
  }

  async request({ method, params = [] }) {
    const [first] = params;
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
      case 'eth_signTypedData_v4':
        return this.#prompt(method, () =>
          this.canSign
            ? this.#world.client.request({ method, params } as never)
            : fail(4200, `${method} is not supported`),
        );
    }
    return fail(4200, `${method} is not supported`);
  }
}
