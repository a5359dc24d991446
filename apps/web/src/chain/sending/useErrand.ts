import type { Blokaz, SendOptions, Wallet } from '@blokaz/sdk';
import { createContext, use, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { useBlokaz } from '../reading/useRead.ts';
import { useSession } from '../wallets/player.ts';
import { isUnderWay, type Errand, type Errands } from './errands.ts';
import type { Business } from './payer.ts';

export const ErrandsContext = createContext<Errands | null>(null);

export function useErrands(): Errands {
  return use(ErrandsContext)!;
}

/** How many components show each topic. An errand that ends with none is told in a toast. */
export const audiences = new Map<string, number>();

/** Calls the SDK, and passes `options` on. */
export type Act<Result = unknown> = (
  blokaz: Blokaz,
  wallet: Wallet,
  options: SendOptions,
) => Promise<Result>;

/** What to ask the sponsor to pay for, or `own` for what only the player's wallet can send. */
export type Fees = Business | 'own';

export interface ErrandHandle<Result = unknown> {
  topic: string;
  errand?: Errand<Result>;
  /** It has not ended. While it is `unsure`, the player may still ask again. */
  isUnderWay: boolean;
  run(label: string, act: Act<Result>, fees?: Fees): void;
}

/**
 * The connected player's errand with this name. It outlives the component and the page, so `onDone`
 * is called also for one that was asked for before a reload.
 */
export function useErrand<Result = unknown>(
  name: string,
  onDone?: (result: Result) => void,
): ErrandHandle<Result> {
  const blokaz = useBlokaz();
  const errands = useErrands();
  const { player } = useSession();
  const topic = `${player?.address}:${name}`;
  const errand = useStore(errands.store, (all) => all[topic]) as Errand<Result> | undefined;

  useEffect(() => {
    audiences.set(topic, (audiences.get(topic) ?? 0) + 1);
    return () => void audiences.set(topic, audiences.get(topic)! - 1);
  }, [topic]);

  const finish = useEffectEvent(() => {
    if (!onDone || errand?.stage !== 'done' || errands.store.getState()[topic] !== errand) return;
    errands.clear((ended) => ended === errand);
    onDone(errand.result!);
  });
  useEffect(() => finish(), [errand]);

  return {
    topic,
    errand,
    isUnderWay: isUnderWay(errand),
    run: (label, act, fees) =>
      void errands.run(topic, label, async (options, payer) => {
        const { address, wallet } = player!;
        if (fees === 'own') return act(blokaz, wallet, options);
        await payer.ask(address, fees);
        return payer.send(wallet, (paid) => act(blokaz, wallet, paid));
      }),
  };
}
