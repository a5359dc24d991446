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
  /** The words of the button that was pressed. What the app does unasked has none. */
  label?: string;
  /** It was asked for before this page loaded, or in another tab. */
  isResumed?: boolean;
  result?: Result;
  error?: BlokazError;
  /** Why the sponsor does not pay its fee, where the player's wallet does. */
  ownFee?: BlokazError;
}

/** Runs the SDK's actions, one at a time on each topic, and holds how each is going. */
export interface Errands {
  store: StoreApi<Record<string, Errand | undefined>>;
  outbox: SavedOutbox;
  /** Resolves at the errand's end, good or bad. If the topic is taken, it waits for that errand. */
  run<Result>(
    topic: string,
    label: string | undefined,
    act: (options: SendOptions, payer: Payer) => Promise<Result>,
  ): Promise<Errand<Result>>;
  /** Takes up every saved order that is not being followed. It prompts for none. */
  resumeAll(): void;
  askAgain(topic: string, wallet: Wallet): void;
  /** Stops following an errand, and forgets its order. */
  forget(topic: string): void;
  /** Takes down the ended errands that match. */
  clear(matches: (errand: Errand, topic: string) => boolean): void;
}

interface Surroundings {
  /** This device's play key or guest with this address, which can send again with no prompt. */
  findKey(address: Address): Promise<Wallet | undefined>;
  /** Awaited before an end is shown, so that what is on screen can be read again first. */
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
  /** The errands that are under way. How each is going comes from its order. */
  const workers = new Map<string, { about: Partial<Errand>; stopper: AbortController }>();
  const show = (topic: string, errand: Errand | undefined): void =>
    store.setState({ [topic]: errand });

  watchOrders(blokaz, (topic, progress) => {
    const worker = workers.get(topic);
    if (!worker) return;
    // It is fetched while the network is known to work, since it is needed when that fails.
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
    // The wallet may yet send it, so it is not over: it is watched, as after a reload.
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
        // One that has just failed waits for the next press, screen or sign of the network.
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
