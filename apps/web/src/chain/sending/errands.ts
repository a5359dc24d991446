import {
  explainError,
  watchOrders,
  type Blokaz,
  type BlokazError,
  type Order,
  type Progress,
  type SendOptions,
  type Wallet,
} from '@blokaz/sdk';
import type { Address, Hash } from 'viem';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { SavedOutbox } from './outbox.ts';
import { createPayer, relayFor, type Payer } from './payer.ts';

/** What a screen shows of a press of a button: the progress of its order, and then how it ended. */
export interface Errand<Result = unknown> extends Omit<Progress, 'stage'> {
  stage: Progress['stage'] | 'done' | 'failed';
  /** The text of the button that was pressed. Undefined for an errand that the app started by itself. */
  label?: string;
  /** The errand was started before this page loaded, or in another tab. */
  isResumed?: boolean;
  result?: Result;
  error?: BlokazError;
  /** Set when the player's wallet has to pay the fee: the reason why the sponsor does not. */
  ownFee?: BlokazError;
}

/** Runs the SDK's actions and tracks their progress. A topic is an errand's unique key, and runs one at a time. */
export interface Errands {
  store: StoreApi<Record<string, Errand | undefined>>;
  outbox: SavedOutbox;
  /** Resolves when the errand succeeds or fails. If one is already running on this topic, it waits for that instead. */
  run<Result>(
    topic: string,
    label: string | undefined,
    act: (options: SendOptions, payer: Payer) => Promise<Result>,
  ): Promise<Errand<Result>>;
  /** Resumes every saved order that no errand is tracking yet. It opens no wallet prompt. */
  resumeAll(): void;
  askAgain(topic: string, wallet: Wallet): void;
  /** Stops tracking an errand and deletes its saved order. A transaction that was already sent is not cancelled. */
  forget(topic: string): void;
  /** Removes the finished errands that match. */
  clear(matches: (errand: Errand, topic: string) => boolean): void;
}

interface Surroundings {
  /** Finds this device's play key or guest with this address, which can resend with no prompt. */
  findKey(address: Address): Promise<Wallet | undefined>;
  /** Awaited before an errand's result is shown, so that the screen's data can be refetched first. */
  onEnd?(errand: Errand, topic: string): unknown;
}

const loadResuming = (): Promise<typeof import('./resumeOrder.ts')> => import('./resumeOrder.ts');

export const isUnderWay = (errand: Errand | undefined): errand is Errand =>
  errand !== undefined && errand.stage !== 'done' && errand.stage !== 'failed';

export function createErrands(
  blokaz: Blokaz & { outbox: SavedOutbox },
  { findKey, onEnd }: Surroundings,
): Errands {
  const { outbox } = blokaz;
  const store = createStore<Record<string, Errand | undefined>>(() => ({}));
  /** The running errands, by topic. Their progress comes from their orders, through `watchOrders`. */
  const workers = new Map<string, { about: Partial<Errand>; stopper: AbortController }>();
  const show = (topic: string, errand: Errand | undefined): void =>
    store.setState({ [topic]: errand });

  watchOrders(blokaz, (topic, progress) => {
    const worker = workers.get(topic);
    if (!worker) return;
    // Preload the resuming code while the network works, because it is needed when the network fails.
    if (progress.stage !== 'preparing') loadResuming().catch(() => undefined);
    show(topic, { ...worker.about, ...progress });
  });

  async function work(
    topic: string,
    about: Partial<Errand>,
    act: (options: SendOptions, payer: Payer) => Promise<unknown>,
  ): Promise<void> {
    workers.get(topic)?.stopper.abort();
    const stopper = new AbortController();
    const { signal } = stopper;
    workers.set(topic, { about, stopper });
    show(topic, { ...about, stage: 'preparing' });
    const options = { topic, label: about.label, signal };
    const payer = createPayer(blokaz, options, (reason) => (about.ownFee = reason));
    const ending = await act(options, payer).then(
      (result): Errand => ({
        ...about,
        stage: 'done',
        result,
        hash: (result as { hash?: Hash })?.hash,
      }),
      (error): Errand => ({ ...about, stage: 'failed', error: explainError(error) }),
    );
    if (signal.aborted) return;
    // After an error the wallet may still send the transaction, so keep watching for it, as after a reload.
    const order = outbox.get(topic);
    if (order?.by === 'wallet' && ending.error && !about.error) return follow(order, ending);
    await onEnd?.(ending, topic);
    if (signal.aborted) return;
    workers.delete(topic);
    show(topic, ending);
  }

  function follow(
    order: Order,
    { isResumed, error }: Partial<Errand>,
    wallet?: Wallet,
  ): Promise<void> {
    return work(order.topic, { label: order.label, isResumed, error }, async (options) => {
      const { resumeOrder } = await loadResuming();
      const signer = order.by === 'wallet' ? wallet : await findKey(order.from);
      const relay = order.by === 'relay' ? relayFor(blokaz, signer) : undefined;
      return resumeOrder(blokaz, order, { ...options, wallet: signer, relay });
    });
  }

  function endOf(topic: string): Promise<Errand> {
    return new Promise((resolve) => {
      const stop = store.subscribe(({ [topic]: errand }) => {
        if (isUnderWay(errand)) return;
        stop();
        resolve(errand ?? { stage: 'failed' });
      });
    });
  }

  return {
    store,
    outbox,
    run(topic, label, act) {
      const order = outbox.get(topic);
      if (!workers.has(topic))
        void (order ? follow(order, { isResumed: true }) : work(topic, { label }, act));
      return endOf(topic) as Promise<never>;
    },
    resumeAll() {
      for (const order of outbox.list()) {
        // Leave a failed order until the player presses again or navigates, or the network comes back.
        const hasFailed = store.getState()[order.topic]?.stage === 'failed';
        if (!workers.has(order.topic) && !hasFailed) void follow(order, { isResumed: true });
      }
    },
    askAgain(topic, wallet) {
      const order = outbox.get(topic);
      if (order) void follow(order, { isResumed: store.getState()[topic]?.isResumed }, wallet);
    },
    forget(topic) {
      workers.get(topic)?.stopper.abort();
      workers.delete(topic);
      outbox.delete(topic);
      show(topic, undefined);
    },
    clear(matches) {
      const kept = Object.entries(store.getState()).filter(
        ([topic, errand]) => errand && (isUnderWay(errand) || !matches(errand, topic)),
      );
      store.setState(Object.fromEntries(kept), true);
    },
  };
}
